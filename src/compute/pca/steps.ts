// `fitPca` cut into tasks, so that several workers can share its long steps. The result is the same to the last bit.

import { copyIn, copyOut, gramOf, product, stack } from "../algebra/dense";
import { shortSideUp } from "../algebra/singular";
import { reducedEigen, reflectBack } from "../algebra/symmetric";
import type { Matrix } from "../matrix";
import { withKernels } from "../wasm";
import type { Pca } from "./axes";
import { componentsOf, type Preparation, prepare } from "./fit";

/** Some rows of a `Turning`. */
interface TurningPart {
  readonly turn: Matrix;
  readonly turned: Matrix;
}

export function preparePca(data: Matrix, scale: boolean): { preparation: Preparation; centred: Matrix } {
  return withKernels(() => {
    const { preparation, centred } = prepare(copyIn(data), scale);
    return { preparation, centred: copyOut(centred) };
  });
}

export function gramPart(centred: Matrix, from: number, to: number): Matrix {
  return withKernels(() => copyOut(gramOf(shortSideUp(copyIn(centred)), from, to)));
}

export function reduceGram(parts: readonly Matrix[]): { reflections: Matrix; vectors: Matrix } {
  return withKernels(() => {
    const gram = stack(parts);
    const { vectors } = reducedEigen(gram);
    return { reflections: copyOut(gram), vectors: copyOut(vectors) };
  });
}

export function turningPart(centred: Matrix, reflections: Matrix, vectors: Matrix): TurningPart {
  return withKernels(() => {
    const turn = copyIn(vectors);
    reflectBack(copyIn(reflections), turn);
    return { turn: copyOut(turn), turned: copyOut(product(turn, shortSideUp(copyIn(centred)))) };
  });
}

export function finishPca(preparation: Preparation, parts: readonly TurningPart[]): Pca {
  return withKernels(() => {
    const turning = { turn: stack(parts.map(({ turn }) => turn)), turned: stack(parts.map(({ turned }) => turned)) };
    return componentsOf(preparation, turning);
  });
}
