import { clusterCharts } from "./clusters";
import { componentCharts } from "./components";
import { dendrogramChart } from "./dendrogram";
import { treeChart } from "./tree";

export const chartFunctions = [...clusterCharts, dendrogramChart, ...componentCharts, treeChart];
