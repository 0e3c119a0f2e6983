import { pcaAdequacy } from "./adequacy";
import { pcaNComp } from "./how-many";
import { pcaCorrelations, pcaLoadings, pcaVarimax } from "./loadings";
import { pcaOutliers, pcaReconstruct } from "./residuals";
import { pcaIndex, pcaPredict, pcaScores } from "./scores";
import { pcaSummary, pcaVarExplained } from "./variance";

export const pcaFunctions = [
  pcaLoadings,
  pcaScores,
  pcaVarExplained,
  pcaSummary,
  pcaCorrelations,
  pcaVarimax,
  pcaNComp,
  pcaReconstruct,
  pcaPredict,
  pcaIndex,
  pcaOutliers,
  pcaAdequacy,
];
