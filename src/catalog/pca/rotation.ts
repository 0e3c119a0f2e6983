import { type Matrix, transpose } from "../../compute/matrix";
import { type Axes, weighColumns } from "../../compute/pca/axes";
import { sharedProduct } from "../../engine/algebra";
import { sharedVarimax } from "../../engine/pca";
import { Problem } from "../../language/problem";
import { type PcaSettings, signsOf } from "./fit";

/** Loadings × deviations, and the matrix that turns them. `flip` reverses rotated components, so `axes` comes unflipped. */
export async function varimaxOf(
  { loadings, deviations }: Axes,
  { flip }: PcaSettings,
  signal: AbortSignal,
): Promise<{ pattern: Matrix; rotation: Matrix }> {
  const signs = signsOf({ flip }, deviations.length);
  const pattern = weighColumns(loadings, deviations);
  return { pattern, rotation: weighColumns(await sharedVarimax(signal, pattern), signs) };
}

/** Standardises scores on these axes and turns them. */
export async function rotateScores(
  scores: Matrix,
  axes: Axes,
  settings: PcaSettings,
  signal: AbortSignal,
): Promise<Matrix> {
  const rank = axes.deviations.indexOf(0);
  if (rank >= 0) {
    throw new Problem(
      "The components after number {{rank}} have no variance and cannot be rotated. Set components to {{rank}} or less.",
      { rank },
    );
  }
  const { rotation } = await varimaxOf(axes, settings, signal);
  const inverses = axes.deviations.map((deviation) => 1 / deviation);
  return sharedProduct(signal, scores, transpose(weighColumns(transpose(rotation), inverses)));
}
