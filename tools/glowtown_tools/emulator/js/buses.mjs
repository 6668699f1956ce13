// I2C and SPI: the parts on a bus acknowledge, cost the wire's time, and hear what they are sent.

import { skipDmaPolling } from './pio.mjs';
import { CYCLE_NANOS, skipPolling } from './processor.mjs';

const IC_RAW_INTR_STAT = 0x34, TX_EMPTY = 1 << 4;
const RESETS = 0x4000c, RESET_I2C0 = 1 << 3, IC_ENABLE = 0x6c;
const I2C_EXTRA_CYCLES = 8; // the block lengthens each clock by this, beside its spike filter
const DREQ_SPI0_TX = 16, DREQ_SPI1_RX = 19;
const PAUSE_NANOS = 5e6;

/**
 * `parts` maps each address to {plugged, write(bytes)}. One that answers also has `read()`, and
 * `stretchNanos()` for how long it would hold the clock.
 */
export function attachI2c(chip, pins, { sda, scl }, parts) {
  const i2c = chip.i2c[(sda >> 1) & 1];
  let message = [], reply = [], called = null, finish = null;
  const wire = chip.clock.createAlarm(() => {
    const done = finish;
    finish = null;
    done();
  });
  const after = (clocks, done, stretchNanos = 0) => {
    finish = done;
    wire.schedule(stretchNanos + clocks * (i2c.sclHighPeriod + i2c.sclLowPeriod + i2c.spikelen + I2C_EXTRA_CYCLES) * CYCLE_NANOS);
  };
  i2c.onStart = () => after(1, () => i2c.completeStart());
  i2c.onConnect = (address, isRead) => {
    called = parts.get(address);
    after(9, () => {
      reply = (isRead && called?.plugged && called.read?.()) || [];
      i2c.completeConnect(Boolean(called?.plugged));
    }, called?.stretchNanos?.());
  };
  i2c.onReadByte = () => after(9, () => i2c.completeRead((called.plugged ? reply.shift() : null) ?? 0xff));
  i2c.onWriteByte = (byte) => {
    message.push(byte);
    after(9, () => i2c.completeWrite(called.plugged));
  };
  i2c.onStop = () => after(1, () => {
    if (message.length && called.plugged) called.write(Buffer.from(message));
    message = [];
    i2c.completeStop();
  });

  // The firmware polls for "sent" after each byte, which the block says only once the wire is idle.
  const read = i2c.readUint32.bind(i2c);
  i2c.readUint32 = (offset) => {
    if (offset !== IC_RAW_INTR_STAT) return read(offset);
    skipPolling(chip, () => finish !== null);
    return finish || !i2c.txFIFO.empty ? read(offset) & ~TX_EMPTY : read(offset) | TX_EMPTY;
  };
  answerProbes(chip, pins, sda, scl, parts);
  obeyResets(chip);
}

/** CircuitPython frees an I2C block by resetting it, which rp2040js ignores. */
function obeyResets(chip) {
  const resets = chip.peripherals[RESETS];
  const write = resets.writeUint32.bind(resets);
  resets.writeUint32 = (offset, value) => {
    write(offset, value);
    chip.i2c.forEach((i2c, index) => {
      if (offset === 0 && value & (RESET_I2C0 << index)) i2c.writeUint32(IC_ENABLE, 0);
    });
  };
}

/** CircuitPython looks for a device by toggling the pins itself: acknowledge for each part. */
function answerProbes(chip, pins, sda, scl, parts) {
  let clocks = 0, heard = 0;
  pins.pullUp(sda);
  pins.pullUp(scl);
  pins.onChange(sda, (high) => {
    if (!high && pins.level(scl)) clocks = heard = 0;
  });
  pins.onChange(scl, (high) => {
    if (high && ++clocks <= 7) heard = (heard << 1) | pins.level(sda);
    if (!high) pins.ground(sda, clocks === 8 && Boolean(parts.get(heard)?.plugged));
  });
}

/** Call `onWrite(isData, bytes)` for each run of SPI bytes sent while the display is selected. */
export function attachSpi(chip, pins, { clock, dc, cs }, onWrite) {
  const spi = chip.spi[(clock >> 3) & 1];
  let run = [], runIsData = false;
  const flush = () => {
    if (run.length) onWrite(runIsData, Buffer.from(run));
    run = [];
  };
  const wire = chip.clock.createAlarm(() => spi.completeTransmit(0));
  const pause = chip.clock.createAlarm(flush); // ends a run where there is no select pin
  spi.onTransmit = (byte) => {
    if (!run.length) runIsData = pins.level(dc);
    if (cs === null || !pins.level(cs)) run.push(byte);
    if (cs === null) pause.schedule(PAUSE_NANOS);
    wire.schedule(8e9 / spi.clockFrequency);
  };
  pins.onChange(dc, flush);
  if (cs !== null) pins.onChange(cs, flush);
  skipDmaPolling(chip, (request) => request >= DREQ_SPI0_TX && request <= DREQ_SPI1_RX);
}
