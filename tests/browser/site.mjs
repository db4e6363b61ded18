// What the tests of the page share.
export const goTo = (page, place) => page.locator("#places").getByRole("button", { name: place, exact: true }).click();

export async function openExample(page, title) {
  await goTo(page, "Examples");
  await page.locator("#examples button", { has: page.getByText(title, { exact: true }) }).click();
}

export const openFile = (page, name, content) =>
  page.locator("#case input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
