"use strict";

{
  /** @type {TraceData} */
  const data = JSON.parse(part("trace").textContent);
  const player = new Player(data, "en", Number(recall("step")));
  part("title").textContent = data.title;
  addEventListener("hashchange", () => location.reload());
  offerLanguages((language) => {
    document.title = part("heading").textContent = WORDS[language].phrases.heading(data.size);
    player.speak(language);
  });
}
