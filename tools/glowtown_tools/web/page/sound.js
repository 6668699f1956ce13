// One voice, as a piezo has.

const LOUDNESS = [0, 0.02, 0.05, 0.12];
const FADE_SECONDS = 0.003; // just enough to keep a note from clicking

let voice = null;

export function tone(hertz, volume) {
  // Browsers allow sound only once the player has touched the page.
  if (!voice && hertz && (navigator.userActivation?.hasBeenActive ?? true)) voice = newVoice();
  if (!voice) return;
  const { context, oscillator, amplifier } = voice;
  if (hertz) revive();
  if (hertz) oscillator.frequency.setValueAtTime(hertz, context.currentTime);
  amplifier.gain.setTargetAtTime(hertz ? LOUDNESS[volume] : 0, context.currentTime, FADE_SECONDS);
}

/** After a lock or a call, iOS leaves sound "interrupted" until it is resumed inside a touch. */
function revive() {
  if (voice && voice.context.state !== "running") voice.context.resume().catch(() => {});
}

for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, revive);

function newVoice() {
  const context = new AudioContext();
  const oscillator = new OscillatorNode(context, { type: "triangle" });
  const amplifier = new GainNode(context, { gain: 0 });
  oscillator.connect(amplifier).connect(context.destination);
  oscillator.start();
  return { context, oscillator, amplifier };
}
