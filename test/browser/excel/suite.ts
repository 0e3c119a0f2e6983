import { openSite } from "../browser";
import { type Addin, type AddinOptions, openAddin } from "./addin";

/**
 * Call it at the top of a test file. It gives the function that opens the add-in, closes what each test opened, and
 * fails a test that leaves anything in `errors`.
 */
export function addinTests() {
  let site: Awaited<ReturnType<typeof openSite>>;
  const opened: Addin[] = [];
  beforeAll(async () => void (site = await openSite("addin")));
  afterAll(() => site.close());
  afterEach(async () => {
    const errors = opened.flatMap((excel) => excel.errors);
    await Promise.all(opened.splice(0).map((excel) => excel.close()));
    expect(errors).toEqual([]);
  });
  return async (options?: AddinOptions) => {
    opened.push(await openAddin(site, options));
    return opened.at(-1)!;
  };
}
