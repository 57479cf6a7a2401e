/** For the reviews, the comparison and the lessons, when the room serves them. */
import { replaceCommands } from './prose.js';

for (const code of document.querySelectorAll('.turn-to-try code')) {
  code.replaceWith('press its light, under your editor.');
}
replaceCommands(document.body, {});

// Nobody in the room has made that change, or has made it in that way.
for (const charts of document.querySelectorAll('.charts')) {
  for (const chart of charts.querySelectorAll('table')) {
    if ([...chart.querySelectorAll('td:last-child')].every((cell) => cell.textContent === '-')) chart.remove();
  }
  if (!charts.querySelector('table')) {
    const note = charts.previousElementSibling;
    for (const part of [note?.previousElementSibling, note, charts]) part?.remove();
  }
}
