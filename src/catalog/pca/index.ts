import { pcaCorrelations, pcaLoadings } from "./loadings";
import { pcaScores } from "./scores";
import { pcaSummary, pcaVarExplained } from "./variance";

export const pcaFunctions = [pcaLoadings, pcaScores, pcaVarExplained, pcaSummary, pcaCorrelations];
