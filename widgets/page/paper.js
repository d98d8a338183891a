const LETTER_REGIONS = "US CA MX PR PH CL CO VE CR GT PA DO SV NI BZ".split(" ");

export function usualPaper() {
  try {
    const { region = "" } = new Intl.Locale(navigator.language).maximize();
    return LETTER_REGIONS.includes(region) ? "letter" : "a4";
  } catch {
    return "a4"; // Some systems give a language tag that is not well formed.
  }
}
