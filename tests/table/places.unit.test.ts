import { expect, test } from 'vitest';
import { placeOf } from '../../app/table/felt/places';

test('the viewer is at the bottom, and play goes clockwise: up the left and down the right', () => {
  const places = [5, 6, 1, 2, 3, 4].map((seat) => Object.values(placeOf(seat, 5, 6)).join(' '));
  expect(places).toEqual([
    'bottom centre',
    'lower left',
    'upper left',
    'top centre',
    'upper right',
    'lower right',
  ]);
});

test.for([2, 3, 4, 5, 6, 7, 8, 9, 10])('each of %i seats has a place of its own', (count) => {
  const places = Array.from({ length: count }, (_, index) => placeOf(index + 1, 2, count));
  expect(new Set(places.map((place) => JSON.stringify(place))).size).toBe(count);
});
