// prettier-ignore
export const POINTS = [["x", "y"], [1, 2], [2, 1], [3, 5], [6, 4]];

// prettier-ignore
export const MARKS = [["Algebra", "Physics", "Art"], [9, 8, 3], [7, 8, 7], [4, 5, 2], [2, 3, 8], [6, 4, 5]];
