// Steps through a finished episode's frames: which one is shown, and when the next is due.

/** @import {Scene, View} from "../types.js" */

/**
 * @typedef {Pick<View["audience"], "split" | "leaders"> & {scene: Scene, seconds: number}} Frame
 * @typedef {{frames: Frame[], chapters: {title: string, frame: number}[]}} Replay
 */

const SPEEDS = [1, 1.5, 2, 4];

export class ReplayPlayer {
  at = 0;
  speed = 1;
  playing = false;
  #timer = 0;

  /**
   * @param {View} finalView the room as it ended, which has the players' names
   * @param {Replay} replay
   * @param {() => void} changed
   */
  constructor(finalView, replay, changed) {
    this.finalView = finalView;
    this.replay = replay;
    this.changed = changed;
    this.last = replay.frames.length - 1;
  }

  /** @returns {View} what the stage was sent at this moment */
  get view() {
    const { scene, seconds, split, leaders } = this.replay.frames[this.at];
    return {
      ...this.finalView,
      status: this.at === this.last ? "finished" : "playing",
      pace: this.speed === 1 ? "relaxed" : "brisk",
      paused: !this.playing,
      scene,
      // The final view says who was away at the end, which need not hold for earlier frames.
      seats: this.finalView.seats.map((seat) => ({
        ...seat,
        away: false,
        played_by: seat.bot ? "bot" : "phone",
      })),
      cue_seconds: seconds / this.speed,
      audience: { ...this.finalView.audience, split, leaders },
    };
  }

  get chapter() {
    return this.replay.chapters.filter(({ frame }) => frame <= this.at).length - 1;
  }

  /** @param {number} frame */
  go(frame, playing = this.playing) {
    clearTimeout(this.#timer);
    this.at = Math.max(0, Math.min(this.last, frame));
    this.playing = playing && this.at < this.last;
    if (this.playing) this.#timer = setTimeout(() => this.go(this.at + 1), this.view.cue_seconds * 1000);
    this.changed();
  }

  /** At the end, playing starts again from the top. */
  toggle() {
    this.go(this.at === this.last ? 0 : this.at, !this.playing);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.go(this.at + direction, false);
  }

  /**
   * Going back from the middle of a game goes to its start, as on a music player.
   * @param {1 | -1} direction
   */
  skip(direction) {
    const starts = this.replay.chapters.map(({ frame }) => frame);
    const earlier = starts.filter((start) => start < this.at).pop() ?? 0;
    this.go(direction < 0 ? earlier : (starts.find((start) => start > this.at) ?? this.last));
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.go(this.at);
  }
}
