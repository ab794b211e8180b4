// The random numbers of core-ts (RandomStream and DiceRoller), for four games at a time or for one.

import { Address, CHANCE_STREAMS } from "../common";
import { CHANCE, COLUMN, DICE, FRACTION } from "./layout";

const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

export let diceCount: i32 = 0;
export let tickets: u32 = 0;
export let rollsPerWord: i32 = 0;
export let drawsPerWord: i32 = 0;
/** 0 for fair dice. Otherwise u32 for each face: the tickets up to it, and after those its roll's offset. */
export let customDie: usize = 0;
export let wordRange: u32 = 0;
let faces: u32 = 0;
/** A word is unfair if the low half of its product with `wordRange` is below this. */
let unfairBelow: u32 = 0;
let seed: u64 = 0;
let seedsChance: bool = false;

export function configureDice(
  runSeed: f64, dice: i32, faceCount: u32, ticketCount: u32, customFaces: Address,
  rollsInWord: i32, drawsInWord: i32, range: u32, hasDraws: bool,
): void {
  seed = <u64>runSeed;
  diceCount = dice;
  faces = faceCount;
  tickets = ticketCount;
  customDie = customFaces;
  rollsPerWord = rollsInWord;
  drawsPerWord = drawsInWord;
  wordRange = range;
  unfairBelow = (0 - range) % range;
  seedsChance = hasDraws;
}

@inline function splitMix64(state: u64): u64 {
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

@inline function seedStream(stream: usize, index: u64): void {
  const state = seed + (2 * index + 1) * GOLDEN_GAMMA;
  const first = splitMix64(state);
  const second = splitMix64(state + GOLDEN_GAMMA);
  store<u32>(stream, <u32>first);
  store<u32>(stream, <u32>(first >> 32), COLUMN);
  store<u32>(stream, <u32>second, 2 * COLUMN);
  store<u32>(stream, <u32>(second >> 32), 3 * COLUMN);
}

@inline export function seedLane(lane: usize, game: u64): void {
  seedStream(lane + DICE, game);
  if (seedsChance) seedStream(lane + CHANCE, CHANCE_STREAMS + game);
}

@inline function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/** Gives every lane from `first` up to `end` its next fair word. */
export function drawWords(first: usize, end: usize): void {
  const range = i32x4.splat(wordRange);
  let lowest = i32x4.splat(-1);
  let lanes = first;
  do {
    const s0 = v128.load(lanes, DICE);
    const s1 = v128.load(lanes, DICE + COLUMN);
    const s3 = v128.load(lanes, DICE + 3 * COLUMN);
    const words = i32x4.add(rotateLeft(i32x4.add(s0, s3), 7), s0);
    const s2s0 = v128.xor(v128.load(lanes, DICE + 2 * COLUMN), s0);
    const s3s1 = v128.xor(s3, s1);
    v128.store(lanes, v128.xor(s0, s3s1), DICE);
    v128.store(lanes, v128.xor(s1, s2s0), DICE + COLUMN);
    v128.store(lanes, v128.xor(s2s0, i32x4.shl(s1, 9)), DICE + 2 * COLUMN);
    v128.store(lanes, rotateLeft(s3s1, 11), DICE + 3 * COLUMN);
    v128.store(lanes, words, FRACTION);
    lowest = i32x4.min_u(lowest, i32x4.mul(words, range));
  } while ((lanes += 16) < end);
  if (v128.any_true(i32x4.lt_u(lowest, i32x4.splat(unfairBelow)))) redrawUnfairWords(first, end);
}

function redrawUnfairWords(first: usize, end: usize): void {
  for (let lane = first; lane < end; lane += 4) {
    if (load<u32>(lane, FRACTION) * wordRange < unfairBelow) store<u32>(lane, fairWord(lane + DICE, wordRange), FRACTION);
  }
}

/** The next word of one stream. */
@inline export function nextWord(stream: usize): u32 {
  const s0 = load<u32>(stream);
  const s1 = load<u32>(stream, COLUMN);
  const s3 = load<u32>(stream, 3 * COLUMN);
  const s2s0 = load<u32>(stream, 2 * COLUMN) ^ s0;
  const s3s1 = s3 ^ s1;
  store<u32>(stream, s0 ^ s3s1);
  store<u32>(stream, s1 ^ s2s0, COLUMN);
  store<u32>(stream, s2s0 ^ (s1 << 9), 2 * COLUMN);
  store<u32>(stream, rotl<u32>(s3s1, 11), 3 * COLUMN);
  return rotl<u32>(s0 + s3, 7) + s0;
}

/** The next word of one stream that is fair for `range`. */
export function fairWord(stream: usize, range: u32): u32 {
  let word: u32;
  do word = nextWord(stream);
  while (word * range < range && word * range < (0 - range) % range);
  return word;
}

/** Takes the next digit in base `ticketCount` off the fractions of four lanes. */
@inline export function drawTickets(lanes: usize, ticketCount: v128): v128 {
  const fractions = v128.load(lanes, FRACTION);
  const low = i64x2.extmul_low_i32x4_u(fractions, ticketCount);
  const high = i64x2.extmul_high_i32x4_u(fractions, ticketCount);
  v128.store(lanes, v128.shuffle<i32>(low, high, 0, 2, 4, 6), FRACTION);
  return v128.shuffle<i32>(low, high, 1, 3, 5, 7);
}

/**
 * `lists` has the tickets up to each of `count` outcomes, and then a word for each, of which this returns one.
 * The steps of the binary search do not depend on the ticket.
 */
@inline export function outcomeOf(ticket: u32, lists: usize, count: u32): u32 {
  let below: u32 = 0;
  for (let left = count; left > 1; left -= left >> 1) {
    const half = left >> 1;
    below += half & (0 - <u32>(load<u32>(lists + (<usize>(below + half - 1) << 2)) <= ticket));
  }
  return load<u32>(lists + (<usize>(count + below) << 2));
}

@inline export function customOffset(ticket: u32): u32 {
  return outcomeOf(ticket, customDie, faces);
}
