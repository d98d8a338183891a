// Which of a device's voices to read with. Their own order, and `default`, say little.

// Apple's joke voices, and the robots of eSpeak and Eloquence.
const POOR =
  /espeak|eloquence|speech\.synthesis\.voice|\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
const FINE = /premium|enhanced|natural/i;

/** Android writes `zh_CN`, and Firefox there `eng-US-f000`. @param {string} tag */
function partsOf(tag) {
  const [first, ...rest] = tag.toLowerCase().split(/[-_]/);
  const language = /^[a-z]{2,3}$/.test(first) ? new Intl.Locale(first).language : first;
  const region = rest.find((part) => part.length === 2);
  const isCantonese = language === "zh" && (region === "hk" || region === "mo");
  // On a Chromebook, a voice with a bare tag is eSpeak's.
  return { language: isCantonese ? "yue" : language, region, isBare: !rest.length };
}

/**
 * A voice that is not local would send the words to a server.
 * @type {(voices: SpeechSynthesisVoice[], tag: string, readers: readonly string[]) => SpeechSynthesisVoice | undefined}
 * `readers` are the tags of the reader's own languages.
 */
export function bestVoice(voices, tag, readers) {
  const { language } = partsOf(tag);
  const regions = [...readers, tag, `${new Intl.Locale(language).maximize()}`]
    .map(partsOf)
    .flatMap((each) => (each.language === language && each.region) || []);

  /** @param {SpeechSynthesisVoice} voice */
  function demerits(voice) {
    const { region = "", isBare } = partsOf(voice.lang);
    const about = `${voice.name} ${voice.voiceURI}`;
    const distance = [...regions, region].indexOf(region);
    return 1000 * Number(isBare || POOR.test(about)) + 2 * distance - Number(FINE.test(about));
  }

  return voices
    .filter((voice) => voice.localService && partsOf(voice.lang).language === language)
    .sort((a, b) => demerits(a) - demerits(b))[0];
}
