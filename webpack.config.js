const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const { createJiti } = require("jiti");
const { BannerPlugin } = require("webpack");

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

/** A plugin that runs a function of src/pages/generated.ts in Node, and emits the files that it gives. */
const generated = (maker) => (compiler) =>
  compiler.hooks.make.tapPromise(maker, async (compilation) => {
    const makers = await createJiti(__filename).import("./src/pages/generated.ts");
    for (const [name, text] of Object.entries(await makers[maker]())) {
      compilation.emitAsset(name, new compiler.webpack.sources.RawSource(text));
    }
  });

const lib = {
  ...common("lib"),
  target: "node20",
  entry: { index: "./src/index.ts", worker: "./src/engine/node-worker.ts", cli: "./src/cli/main.ts" },
  output: { path: fromRoot("dist/lib"), library: { type: "commonjs-static" }, clean: true },
  optimization: { minimize: false },
  plugins: [
    new CopyPlugin({ patterns: ["build/kernels.wasm"] }),
    new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, include: "cli.js" }),
  ],
};

const addin = {
  ...common("addin"),
  entry: { functions: "./src/pages/addin.ts" },
  // Office caches scripts for a day, so each name or address changes with the content.
  output: { path: fromRoot("dist/addin"), chunkFilename: "[contenthash].js", clean: true },
  plugins: [
    new HtmlPlugin({ template: "src/pages/addin.html", filename: "taskpane.html", hash: true }),
    new CopyPlugin({ patterns: ["assets/icon-*.png", "manifest.xml"] }),
    generated("metadataFiles"),
    generated("referenceFiles"),
  ],
};

const practice = {
  ...common("practice"),
  entry: { practice: ["./src/pages/practice.css", "./src/pages/practice.ts"] },
  output: { path: fromRoot("dist/practice"), clean: true },
  // Minifying Univer is slow, and breaks its mouse selection.
  optimization: { minimize: false, concatenateModules: false },
  plugins: [new HtmlPlugin({ template: "src/pages/practice.html" }), generated("referenceFiles")],
};

module.exports = [lib, addin, practice];
