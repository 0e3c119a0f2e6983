import { clusterCharts } from "./clusters";
import { componentCharts } from "./components";
import { treeChart } from "./tree";

export const chartFunctions = [...clusterCharts, ...componentCharts, treeChart];
