/** Hands text to the visitor as a file called after `name`. */
export function download(name: string, extension: string, text: string) {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "houserules";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${stem}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(name: string, value: unknown) {
  download(name, "json", `${JSON.stringify(value, null, 2)}\n`);
}
