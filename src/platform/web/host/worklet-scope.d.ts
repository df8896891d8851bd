// What the audio thread has, and TypeScript's library for pages lacks.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(
  name: string,
  type: new (options: never) => AudioWorkletProcessor,
): void;
