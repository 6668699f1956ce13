// A Pico with its LEDs, buttons, display and USB console. Flash outlives resets and power cuts.

import { attachI2c, attachSpi } from './buses.mjs';
import { serveFlashCall } from './flash.mjs';
import { Gamepad } from './gamepad.mjs';
import { FLASH_BASE, flushCache, ram, shareMemory } from './memory.mjs';
import { Pins } from './pins.mjs';
import { attachPio } from './pio.mjs';
import { Processor } from './processor.mjs';

const TIMER = 0x40054, WATCHDOG = 0x40058, ROSC = 0x40060, VREG = 0x40064;
const ROSC_RANDOM_BIT = 0x1c, HAD_POWER_ON_RESET = 1 << 8;
const TIMER_RAW_LOW = 0x28, BETWEEN_LOOKS_NANOS = 8e3, LOOKS_IN_A_WAIT = 12, LONG_LOOK_NANOS = 40e3;
const QSPI_CHIP_SELECT = 1;
const FIRST_ANALOGUE_PIN = 26, ADC_STEPS_PER_MV = 4095 / 3300;
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

/**
 * CircuitPython ends each sleep by watching the timer, and spends its first second so. That is
 * slow to emulate, so once it has done nothing else for a while, each look takes longer.
 */
function hurryWaiting(chip) {
  const { clock } = chip, timer = chip.peripherals[TIMER];
  const read = timer.readUint32.bind(timer);
  let lastLook = 0, looks = 0;
  for (const pin of chip.gpio) pin.addListener(() => { looks = 0; }); // it is timing a signal
  timer.readUint32 = (offset) => {
    if (offset === TIMER_RAW_LOW) {
      looks = clock.nanos - lastLook < BETWEEN_LOOKS_NANOS ? looks + 1 : 0;
      if (looks > LOOKS_IN_A_WAIT) clock.tick(LONG_LOOK_NANOS);
      lastLook = clock.nanos;
    }
    return read(offset);
  };
}

export class Pico {
  /** `report(event)` hears all that leaves the board. */
  constructor(rp2040js, wiring, report) {
    this.rp2040js = rp2040js;
    this.wiring = wiring;
    this.report = (event) => report({ ms: this.nanos / 1e6, ...event });
    this.grounded = new Set();
    this.noise = 1;
    this.nanosAtReset = 0;
    this.chip = null;
    this.gamepad = new Gamepad(() => this.nanos, () => this.random());
    this.powerOn();
  }

  get nanos() {
    return this.nanosAtReset + (this.chip?.clock.nanos ?? 0);
  }

  powerOn() {
    ram.fill(0);
    this.gamepad.plug(this.gamepad.plugged);
    this.reset();
  }

  reset() {
    this.nanosAtReset = this.nanos;
    const chip = (this.chip = new this.rp2040js.RP2040());
    shareMemory(chip);
    flushCache();
    chip.logger = SILENT;
    chip.qspi[QSPI_CHIP_SELECT].padValue |= 0x40;
    chip.qspi[QSPI_CHIP_SELECT].setInputValue(true); // low would mean that BOOTSEL is held
    chip.peripherals[VREG].readUint32 = () => HAD_POWER_ON_RESET;
    chip.peripherals[ROSC].readUint32 = (offset) => (offset === ROSC_RANDOM_BIT ? +(this.random() >= 0.5) : 0xffffffff);
    chip.core.reset();
    chip.core.PC = FLASH_BASE;
    this.processor = new Processor(chip);
    chip.peripherals[WATCHDOG].onWatchdogTrigger = () => {
      chip.peripherals[WATCHDOG].alarm.enable = false; // or it would fire again at once, for ever
      this.processor.halted = true;
    };
    chip.onBreak = (code) => {
      if (serveFlashCall(chip, code, this.report)) return;
      throw new Error(`the processor stopped at 0x${chip.core.PC.toString(16)}`);
    };
    hurryWaiting(chip);
    this.connect(chip);
  }

  connect(chip) {
    const { leds, i2c, gamepad, spi, analogue } = this.wiring;
    const send = (kind, data, more) => this.report({ kind, data: data.toString('base64'), ...more });
    this.pins = new Pins(chip, this.rp2040js.GPIOPinState, this.grounded);
    attachPio(chip, [leds].flat(), (chain, data, lastedMs) => send('leds', data, { chain, lastedMs }));
    const oled = { plugged: true, write: (data) => send('i2c', data) };
    const buses = new Map();
    for (const [wires, part] of [[i2c, oled], [gamepad, this.gamepad]]) {
      if (!wires) continue;
      if (!buses.has(wires.sda)) {
        buses.set(wires.sda, new Map());
        attachI2c(chip, this.pins, wires, buses.get(wires.sda));
      }
      buses.get(wires.sda).set(wires.address, part);
    }
    if (spi) attachSpi(chip, this.pins, spi, (isData, data) => send(isData ? 'spi_data' : 'spi_command', data));
    if (analogue) chip.adc.channelValues[analogue.pin - FIRST_ANALOGUE_PIN] = (analogue.millivolts * ADC_STEPS_PER_MV) | 0;
    this.console = new this.rp2040js.USBCDC(chip.usbCtrl);
    this.console.onSerialData = (data) => send('serial', Buffer.from(data));
  }

  /** From 0 to 1: the noise of the oscillator and of the switches, made repeatable. */
  random() {
    this.noise = (Math.imul(this.noise, 1664525) + 1013904223) | 0;
    return (this.noise >>> 0) / 2 ** 32;
  }

  runUntil(nanos) {
    for (;;) {
      this.processor.runUntil(nanos - this.nanosAtReset);
      if (!this.processor.halted) return;
      const { reason, scratchData } = this.chip.peripherals[WATCHDOG];
      this.report({ kind: 'reset' });
      this.reset();
      Object.assign(this.chip.peripherals[WATCHDOG], { reason, scratchData });
    }
  }
}
