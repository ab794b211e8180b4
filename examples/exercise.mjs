// The arrow exercise, with one pass over the board in place of a walk from every cell.
// Try: korak bench --exercise exercise.mjs exercise.py
const SMERI = { S: [0, -1], J: [0, 1], V: [1, 0], Z: [-1, 0] };

export const visina = (plosca) => plosca.length;
export const sirina = (plosca) => plosca[0].length;
export const polj = (plosca) => visina(plosca) * sirina(plosca);
export const na_plosci = (plosca, x, y) => x >= 0 && x < sirina(plosca) && y >= 0 && y < visina(plosca);
export const preberi = (plosca, x, y) => [plosca[y][x][0], Number(plosca[y][x].slice(1))];

export function premakni(plosca, x, y) {
  const [smer, razdalja] = preberi(plosca, x, y);
  return [x + SMERI[smer][0] * razdalja, y + SMERI[smer][1] * razdalja];
}

export function* pot(plosca, x, y) {
  const seen = new Set();
  for (; na_plosci(plosca, x, y) && !seen.has(`${x},${y}`); [x, y] = premakni(plosca, x, y)) {
    seen.add(`${x},${y}`);
    yield [x, y];
  }
}

export const dolzina_poti = (plosca, x, y) => (ciklicno(plosca, x, y) ? null : [...pot(plosca, x, y)].length);

export function izberi(plosca, pogoj) {
  return plosca.flatMap((vrsta, y) => vrsta.flatMap((_, x) => (pogoj(plosca, x, y) ? [[x, y]] : [])));
}

/** For each cell, the length of the cycle that it ends in (or null), and whether it is on that cycle. */
function survey(plosca) {
  const cells = plosca.map((vrsta) => vrsta.map(() => ({ seen: false, length: null, isOnCycle: false })));
  for (const start of izberi(plosca, () => true)) {
    const path = [];
    let [x, y] = start;
    for (; na_plosci(plosca, x, y) && !cells[y][x].seen; [x, y] = premakni(plosca, x, y)) {
      cells[y][x].seen = true;
      path.push(cells[y][x]);
    }
    const end = cells[y]?.[x];
    const entry = path.indexOf(end);
    const length = entry >= 0 ? path.length - entry : (end?.length ?? null);
    for (const [at, cell] of path.entries())
      Object.assign(cell, { length, isOnCycle: entry >= 0 && at >= entry });
  }
  return cells;
}

export const dolzina_cikla = (plosca, x, y) => survey(plosca)[y][x].length;
export const ciklicno = (plosca, x, y) => dolzina_cikla(plosca, x, y) !== null;
export const vrnljivo = (plosca, x, y) => survey(plosca)[y][x].isOnCycle;
export const varno = (plosca, x, y) => na_plosci(plosca, ...premakni(plosca, x, y));
export const ciklicna = (plosca) => izberi(survey(plosca), (cells, x, y) => cells[y][x].length !== null);
export const vrnljiva = (plosca) => izberi(survey(plosca), (cells, x, y) => cells[y][x].isOnCycle);
export const varna = (plosca) => izberi(plosca, varno);

export function veckratnik_ciklov(plosca) {
  const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
  const lengths = new Set(survey(plosca).flatMap((vrsta) => vrsta.map(({ length }) => BigInt(length ?? 1))));
  return [...lengths].reduce((a, b) => (a / gcd(a, b)) * b, 1n);
}

export function igra(plosca, zacetki) {
  const kje = new Map(zacetki.entries());
  for (let krog = 0; krog <= polj(plosca) && kje.size > 1; krog++) {
    for (const [igralec, polje] of kje) {
      if (kje.size === 1) break;
      const [x, y] = premakni(plosca, ...polje);
      for (const [drugi, tam] of kje)
        if (drugi !== igralec && tam[0] === x && tam[1] === y) kje.delete(drugi);
      if (na_plosci(plosca, x, y)) kje.set(igralec, [x, y]);
      else kje.delete(igralec);
    }
  }
  return new Set(kje.keys());
}
