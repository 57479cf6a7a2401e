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

/** Shows the two chosen designs side by side. The address names them, so a link or Back finds them. */
function pickDesigns() {
  const pickers = [...document.querySelectorAll('.pickers select')];
  if (pickers.length === 0) return;
  const sides = ['left', 'right'];
  let chosen = [];
  const show = () => {
    chosen = pickers.map((picker) => picker.value);
    for (const side of document.querySelectorAll('[data-design]')) {
      const place = chosen.indexOf(side.dataset.design);
      side.hidden = place < 0;
      side.style.order = String(place);
    }
  };
  const pick = (picker, place) => {
    if (picker.value === chosen[1 - place]) pickers[1 - place].value = chosen[place];
    show();
    history.replaceState(null, '', `#${new URLSearchParams(sides.map((side, at) => [side, chosen[at]]))}`);
  };
  const follow = () => {
    const names = sides.map((side) => new URLSearchParams(location.hash.slice(1)).get(side));
    const isKnown = names.every((name) => [...pickers[0].options].some((option) => option.value === name));
    if (isKnown) pickers.forEach((picker, place) => { picker.value = names[place]; });
    show();
    if (isKnown && window.scrollY === 0) document.getElementById('code').scrollIntoView();
  };
  pickers.forEach((picker, place) => picker.addEventListener('change', () => pick(picker, place)));
  document.querySelector('a[href="#code"]').addEventListener('click', (event) => {
    event.preventDefault();
    pickers[0].focus();
    document.getElementById('code').scrollIntoView();
  });
  window.addEventListener('hashchange', follow);
  follow();
}

followSteps();
pickDesigns();
