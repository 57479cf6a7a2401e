'use strict';

/** Marks the step that is being read in the top bar, and keeps that mark in view. */
function followSteps() {
  const strip = document.querySelector('.top .strip');
  if (!strip) return;
  const articles = [...document.querySelectorAll('article')];
  const mark = () => {
    const line = window.innerHeight / 3;
    const current = articles.findLast((step) => step.getBoundingClientRect().top < line) ?? articles[0];
    for (const link of strip.querySelectorAll('a')) {
      if (link.hash !== `#${current.id}`) {
        link.removeAttribute('aria-current');
      } else if (!link.hasAttribute('aria-current')) {
        link.setAttribute('aria-current', 'step');
        strip.scrollLeft = link.offsetLeft - strip.offsetLeft - strip.clientWidth / 2;
      }
    }
  };
  document.addEventListener('scroll', mark, { passive: true });
  mark();
}

/** Shows the two chosen designs side by side, and hides the others. */
function pickDesigns() {
  const pickers = [...document.querySelectorAll('.pickers select')];
  if (pickers.length === 0) return;
  const show = () => {
    const chosen = pickers.map((picker) => picker.value);
    for (const side of document.querySelectorAll('[data-design]')) {
      const place = chosen.indexOf(side.dataset.design);
      side.hidden = place < 0;
      side.style.order = String(place);
    }
  };
  pickers.forEach((picker) => picker.addEventListener('change', show));
  show();
}

followSteps();
pickDesigns();
