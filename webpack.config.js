const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");

const fromRoot = (folder) => path.join(__dirname, folder);

const common = (name) => ({
  name,
  mode: "production",
  context: __dirname,
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: {
    rules: [
      {
        test: /\.tsx?$/,
        loader: "ts-loader",
        options: { transpileOnly: true, compilerOptions: { noEmit: false } },
      },
      { test: /\.css$/, use: ["style-loader", "css-loader"] },
    ],
  },
  cache: { type: "filesystem", cacheDirectory: fromRoot("build/cache"), buildDependencies: { config: [__filename] } },
  performance: false,
  stats: "errors-warnings",
});

const lib = {
  ...common("lib"),
  target: "node20",
  entry: { index: "./src/index.ts", worker: "./src/engine/node-worker.ts" },
  output: { path: fromRoot("dist/lib"), library: { type: "commonjs-static" } },
  optimization: { minimize: false },
  plugins: [new CopyPlugin({ patterns: ["build/kernels.wasm"] })],
};

const practice = {
  ...common("practice"),
  entry: { practice: ["./src/pages/practice.css", "./src/pages/practice.ts"] },
  output: { path: fromRoot("dist/practice"), clean: true },
  // Minifying Univer is slow, and breaks its mouse selection.
  optimization: { minimize: false, concatenateModules: false },
  plugins: [new HtmlPlugin({ template: "src/pages/practice.html" })],
};

module.exports = [lib, practice];
