module.exports = {
  roots: ["test"],
  testRegex: "\\.test\\.ts$",
  transform: {
    "\\.tsx?$": ["ts-jest", { tsconfig: { module: "commonjs", moduleResolution: "bundler", noEmit: false } }],
  },
  globalSetup: "<rootDir>/test/support/find-browser.ts",
  setupFilesAfterEnv: ["<rootDir>/test/support/setup.ts"],
  testTimeout: 120_000,
};
