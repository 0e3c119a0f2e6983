// Everything that a worker can be asked to do: synchronous functions from plain data to plain data.
export { momentsOf } from "../compute/scaling";
export { fitPca } from "../compute/pca/fit";
