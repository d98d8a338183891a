// Makes a photo upright and no bigger than print needs. Drawing it afresh also drops where it was
// taken, and leaves nothing but pixels.
import { h } from "../page/dom.js";

const QUALITY = 0.88;

/** @type {(address: string) => Promise<HTMLImageElement>} */
export const loadImage = (address) =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });

/** @type {(image: HTMLImageElement, limits: MakerData["limits"], isVector?: boolean) => string} */
function redrawn(image, { pixels, megapixels }, isVector = false) {
  const [width, height] = [image.naturalWidth || pixels[0], image.naturalHeight || pixels[0]];
  if (width * height > megapixels * 1e6) throw new RangeError(`${width} × ${height}`);
  const scale = Math.min(pixels[0] / width, pixels[1] / height, isVector ? Infinity : 1);
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = /** @type {HTMLCanvasElement} */ (h("canvas", { width: across, height: down }));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Cards are white, so that is what shows through.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, across, down);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, across, down);
  const address = canvas.toDataURL("image/jpeg", QUALITY);
  canvas.width = 0; // Safari frees a canvas's memory late otherwise.
  return address;
}

/** @type {(file: File, limits: MakerData["limits"]) => Promise<string>} Gives a data: address. */
export async function cardSized(file, limits) {
  if (file.size > limits.pictureBytes) throw new RangeError(`${file.size}`);
  const address = URL.createObjectURL(file);
  try {
    return redrawn(await loadImage(address), limits, file.type === "image/svg+xml");
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @type {(address: string, limits: MakerData["limits"]) => Promise<string>} One from a saved game. */
export async function checkedPicture(address, limits) {
  const image = await loadImage(address);
  const fits = image.naturalWidth <= limits.pixels[0] && image.naturalHeight <= limits.pixels[1];
  return fits ? address : redrawn(image, limits);
}
