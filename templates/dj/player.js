// The page knows a card only by its code and a random ticket, until Reveal is pressed.
import { Camera, hasLiveCamera, shrinkPhoto } from "./camera.js";

const STRAY_TAP_MS = 800;

const $ = (id) => document.getElementById(id);
const audio = $("audio");
const camera = new Camera($("viewfinder"));

let card = null;
let chosenBy = "";

function tell(text) {
  $("notice").textContent = text;
}

function show(visible) {
  for (const [id, isVisible] of Object.entries(visible)) $(id).hidden = !isVisible;
}

// A failure comes back as a notice, as an unknown code does.
async function ask(address, body) {
  try {
    const response = await fetch(address, { method: "POST", headers: { "X-Deckforge": "dj" }, body });
    if (response.ok) return await response.json();
    if (response.status !== 404) return { notice: await response.text() };
    return { notice: "The player was restarted. Open the address that it shows now." };
  } catch {
    return { notice: "No answer. Is deckforge dj still running, on the same network?" };
  }
}

// Choosing a card

function take(answer, way) {
  if (card) return; // a slow answer must not replace the song that is playing
  tell(answer.notice ?? "");
  if (!answer.card) return;
  card = answer.card;
  chosenBy = way;
  stopCamera();
  $("code").value = "";
  $("card-code").textContent = `Card ${card.code}`;
  show({ choosing: false, playing: true, answer: false, reveal: true });
  // Reveal appears where the camera's button was, perhaps under a finger on its way down.
  $("reveal").disabled = true;
  setTimeout(() => ($("reveal").disabled = false), STRAY_TAP_MS);
  if (card.silence) return showSilence(card.silence);
  show({ record: true, transport: true, silence: false, link: false });
  audio.src = `audio/${card.ticket}`;
  $("toggle").focus({ preventScroll: true });
  play();
}

async function startCamera(ticketToIgnore) {
  $("camera").textContent = "Stop the camera";
  tell("Hold the card’s QR code up to the camera.");
  try {
    await camera.watch(async (frame) => {
      const answer = await ask("scan", frame);
      const isNews = answer.card ? answer.card.ticket !== ticketToIgnore : answer.notice;
      if (camera.isOn && isNews) take(answer, "camera");
    });
  } catch {
    offerPhoto();
    tell("The camera is missing or not allowed. Take a photo, or type the code.");
  }
}

function stopCamera() {
  camera.stop();
  $("camera").textContent = "Scan a card";
}

function offerPhoto() {
  show({ camera: false, "take-photo": true });
}

$("camera").onclick = () => {
  tell("");
  if (camera.isOn) stopCamera();
  else startCamera();
};

$("take-photo").onclick = () => $("photo").click();

$("photo").onchange = async () => {
  const [file] = $("photo").files;
  if (!file) return;
  tell("Reading the photo…");
  const answer = await ask("scan", await shrinkPhoto(file));
  $("photo").value = "";
  const nothing = { notice: "No QR code in that photo. Try closer, or type the code." };
  take(answer.card || answer.notice ? answer : nothing, "photo");
};

$("typing").onsubmit = async (event) => {
  event.preventDefault();
  tell("Finding the song…");
  take(await ask("card", $("code").value), "typing");
};

// Playing it

function play() {
  audio.play().catch((error) => {
    if (error.name === "NotAllowedError") tell("Press Play."); // phones want a tap of their own
  });
}

function showSilence(reason) {
  card.silence = reason;
  $("silence-reason").textContent = reason;
  $("silence-advice").textContent = card.link
    ? "Its link opens an app that shows the song, so whoever opens it sits this one out."
    : card.hasLink
      ? "Its link could give the song away. Let someone who sits this one out press Reveal to get it."
      : "It has no link either. Draw another card.";
  show({ record: false, transport: false, silence: $("answer").hidden });
  showLink(card.link);
}

function showLink(link) {
  $("link").href = link || "";
  show({ link });
}

function showMotion() {
  $("toggle").textContent = audio.paused ? "Play" : "Pause";
  $("record").classList.toggle("spinning", !audio.paused);
  if (!audio.paused) tell("");
}

for (const event of ["play", "pause", "emptied"]) audio.addEventListener(event, showMotion);

audio.onerror = () => {
  if (!card) return;
  showSilence("This browser cannot play its audio, or the player has stopped.");
};

$("toggle").onclick = () => (audio.paused ? play() : audio.pause());
$("forward").onclick = () => (audio.currentTime += 15);
$("restart").onclick = () => {
  audio.currentTime = 0;
  play();
};

$("reveal").onclick = async () => {
  const asked = card;
  const answer = await ask(`reveal/${card.ticket}`);
  if (card !== asked) return;
  tell(answer.notice ?? "");
  if (answer.notice) return;
  $("artist").textContent = answer.artist;
  $("title").textContent = answer.title;
  $("year").textContent = answer.year ?? "No year";
  show({ answer: true, record: false, silence: false, reveal: false });
  card.link = answer.link;
  if (card.silence) showLink(card.link);
  $("next").focus({ preventScroll: true });
};

$("next").onclick = () => {
  const { ticket } = card;
  card = null;
  audio.removeAttribute("src");
  audio.load();
  for (const id of ["artist", "title", "year", "card-code", "notice"]) $(id).textContent = "";
  showLink("");
  show({ playing: false, choosing: true });
  if (chosenBy === "camera") startCamera(ticket); // the last card may still be in view
  if (chosenBy === "typing") $("code").focus();
};

if (!hasLiveCamera) offerPhoto();

// Without this, a lock screen falls back on whatever the browser can find out.
if ("mediaSession" in navigator) {
  navigator.mediaSession.metadata = new MediaMetadata({ title: "Mystery song", artist: "deckforge DJ" });
}
