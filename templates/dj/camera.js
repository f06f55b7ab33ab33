// Pictures of a card, live or one at a time. The server reads the code in them.

const FRAME_SIDE = 960;
const PHOTO_SIDE = 2000;
const FRAME_PAUSE_MS = 200;

// Browsers give a live camera only to https and to this computer's own address.
export const hasLiveCamera = Boolean(navigator.mediaDevices?.getUserMedia);

export class Camera {
  #video;
  #session = null;

  constructor(video) {
    this.#video = video;
  }

  get isOn() {
    return this.#session !== null;
  }

  // Hands frames to onFrame, one at a time, until stop(). Rejects if the camera is refused.
  async watch(onFrame) {
    const session = (this.#session = {});
    const video = this.#video;
    try {
      session.stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width: { ideal: 1280 } },
      });
      if (this.#session !== session) return;
      video.srcObject = session.stream;
      video.hidden = false;
      await video.play();
      while (this.#session === session) {
        const frame = await jpeg(video, video.videoWidth, video.videoHeight, FRAME_SIDE);
        if (frame && this.#session === session) await onFrame(frame);
        await new Promise((resolve) => setTimeout(resolve, FRAME_PAUSE_MS));
      }
    } catch (error) {
      if (this.#session !== session) return;
      this.stop();
      throw error;
    } finally {
      release(session);
    }
  }

  stop() {
    release(this.#session);
    this.#session = null;
    this.#video.hidden = true;
  }
}

// A phone's photo is many megabytes, and may be in a format that only the phone can read.
export async function shrinkPhoto(file) {
  try {
    const picture = await createImageBitmap(file);
    return await jpeg(picture, picture.width, picture.height, PHOTO_SIDE);
  } catch {
    return file;
  }
}

function release(session) {
  session?.stream?.getTracks().forEach((track) => track.stop());
}

async function jpeg(source, width, height, longestSide) {
  if (!width) return null;
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = width * scale;
  canvas.height = height * scale;
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
}
