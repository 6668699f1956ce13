// A fast loop for the common Cortex-M0+ instructions, with the cycle counts of rp2040js.
//
// It is one long function so that the flags and the program counter stay in machine registers.
// Whatever is rare (exceptions, special registers, sleep) is left to rp2040js's own core.

import * as memory from './memory.mjs';

// V8 inlines a module's own constants, but not its imports.
const { bytes, flashWait, halves, offsetOf, words } = memory;

// In the order of the opcodes that take a register offset.
const STR = 0, STRH = 1, STRB = 2, LDRSB = 3, LDR = 4, LDRH = 5, LDRB = 6, LDRSH = 7;
const FLASH = 1, RAM = 2;

/**
 * Run from `core`'s state for about `limit` cycles, or up to an instruction that is not handled
 * here. `bus.access` serves the peripherals. Returns the cycles spent.
 */
export function runThumb(core, r, bus, limit) {
  // n and v are set when negative, z when zero; c is 0 or 1.
  let n = core.N ? -1 : 0, z = core.Z ? 0 : 1, c = core.C ? 1 : 0, v = core.V ? -1 : 0;
  let pc = r[15] & ~1, cycles = 0, fetchedLine = 0;

  running: while (cycles < limit) {
    if (pc >> 28 === FLASH && pc >> 3 !== fetchedLine) {
      fetchedLine = pc >> 3;
      cycles = (cycles + flashWait(fetchedLine)) | 0;
    }
    const op = halves[offsetOf(pc) >> 1];
    let low = op & 7, a = 0, b = 0, carryIn = 0, kind = 0;
    pc = (pc + 2) | 0;
    cycles = (cycles + 1) | 0;

    // An instruction ends with `continue`, or breaks out to the shared code for a sum
    // (a + b + carryIn into r[low], unless low is -1) or for a transfer (r[low] and address a).
    transfer: {
      sum: switch (op >> 11) {
        case 0: // LSLS immediate
          a = r[(op >> 3) & 7]; b = (op >> 6) & 31;
          if (b) c = (a >>> (32 - b)) & 1;
          r[low] = n = z = a << b;
          continue;
        case 1: // LSRS immediate
          a = r[(op >> 3) & 7] >>> (((op >> 6) - 1) & 31) | 0;
          c = a & 1; r[low] = n = z = a >>> 1 | 0;
          continue;
        case 2: // ASRS immediate
          a = r[(op >> 3) & 7] >> (((op >> 6) - 1) & 31);
          c = a & 1; r[low] = n = z = a >> 1;
          continue;
        case 3: // ADDS and SUBS with three operands
          a = r[(op >> 3) & 7]; b = op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7];
          if (op & 0x200) { b = ~b; carryIn = 1; }
          break;
        case 4: r[(op >> 8) & 7] = n = z = op & 255; continue; // MOVS
        case 5: low = -1; a = r[(op >> 8) & 7]; b = ~(op & 255); carryIn = 1; break; // CMP
        case 6: low = (op >> 8) & 7; a = r[low]; b = op & 255; break; // ADDS
        case 7: low = (op >> 8) & 7; a = r[low]; b = ~(op & 255); carryIn = 1; break; // SUBS
        case 8:
          if (op & 0x400) { // ADD, CMP, MOV, BX and BLX, on any register
            r[15] = pc + 2;
            low |= (op >> 4) & 8; b = r[(op >> 3) & 15]; kind = (op >> 8) & 3;
            if (kind === 1) { a = r[low]; b = ~b; carryIn = 1; low = -1; break; }
            if (kind === 3) {
              if (b < 0) { pc -= 2; cycles--; break running; } // return from an exception
              if (op & 0x80) r[14] = pc | 1;
              low = 15;
            } else if (kind === 0) b = (b + r[low]) | 0;
            if (low === 15) { pc = b & ~1; cycles++; } else r[low] = low === 13 ? b & ~3 : b;
            continue;
          }
          a = r[low]; b = r[(op >> 3) & 7];
          switch ((op >> 6) & 15) {
            case 0: a &= b; break; // ANDS
            case 1: a ^= b; break; // EORS
            case 2: // LSLS
              if ((b &= 255)) { a = b > 32 ? 0 : a << (b - 1); c = a >>> 31 | 0; a <<= 1; }
              break;
            case 3: // LSRS
              if ((b &= 255)) { a = b > 32 ? 0 : a >>> (b - 1) | 0; c = a & 1; a = a >>> 1 | 0; }
              break;
            case 4: // ASRS
              if ((b &= 255)) { a >>= b > 32 ? 31 : b - 1; c = a & 1; a >>= 1; }
              break;
            case 5: carryIn = c; break sum; // ADCS
            case 6: b = ~b; carryIn = c; break sum; // SBCS
            case 7: if (b & 255) { a = (a >>> b) | (a << -b); c = a >>> 31 | 0; } break; // RORS
            case 8: n = z = a & b; continue; // TST
            case 9: a = 0; b = ~b; carryIn = 1; break sum; // NEGS
            case 10: low = -1; b = ~b; carryIn = 1; break sum; // CMP
            case 11: low = -1; break sum; // CMN
            case 12: a |= b; break; // ORRS
            case 13: a = Math.imul(a, b); break; // MULS
            case 14: a &= ~b; break; // BICS
            default: a = ~b; // MVNS
          }
          r[low] = n = z = a;
          continue;
        case 9: kind = LDR; low = (op >> 8) & 7; a = (((pc + 2) & ~3) + ((op & 255) << 2)) | 0; break transfer;
        case 10: case 11: kind = (op >> 9) & 7; a = (r[(op >> 3) & 7] + r[(op >> 6) & 7]) | 0; break transfer;
        case 12: kind = STR; a = (r[(op >> 3) & 7] + ((op >> 4) & 124)) | 0; break transfer;
        case 13: kind = LDR; a = (r[(op >> 3) & 7] + ((op >> 4) & 124)) | 0; break transfer;
        case 14: kind = STRB; a = (r[(op >> 3) & 7] + ((op >> 6) & 31)) | 0; break transfer;
        case 15: kind = LDRB; a = (r[(op >> 3) & 7] + ((op >> 6) & 31)) | 0; break transfer;
        case 16: kind = STRH; a = (r[(op >> 3) & 7] + ((op >> 5) & 62)) | 0; break transfer;
        case 17: kind = LDRH; a = (r[(op >> 3) & 7] + ((op >> 5) & 62)) | 0; break transfer;
        case 18: kind = STR; low = (op >> 8) & 7; a = (r[13] + ((op & 255) << 2)) | 0; break transfer;
        case 19: kind = LDR; low = (op >> 8) & 7; a = (r[13] + ((op & 255) << 2)) | 0; break transfer;
        case 20: r[(op >> 8) & 7] = ((pc + 2) & ~3) + ((op & 255) << 2); continue; // ADR
        case 21: r[(op >> 8) & 7] = r[13] + ((op & 255) << 2); continue; // ADD from SP
        case 22: case 23:
          a = r[(op >> 3) & 7];
          switch ((op >> 8) & 15) {
            case 0: r[13] += op & 128 ? -((op & 127) << 2) : (op & 127) << 2; continue; // ADD, SUB SP
            case 2: // UXTB, UXTH, SXTB, SXTH
              if (op & 128) r[low] = op & 64 ? a & 255 : a & 0xffff;
              else r[low] = op & 64 ? (a << 24) >> 24 : (a << 16) >> 16;
              continue;
            case 4: case 5: // PUSH
              a = b = offsetOf(r[13]) >> 2;
              if (op & 256) words[--a] = r[14];
              for (let i = 7; i >= 0; i--) if ((op >> i) & 1) { words[--a] = r[i]; cycles++; }
              r[13] += (a - b) << 2;
              continue;
            case 12: case 13: // POP
              if (op & 256 && core.IPSR) break; // may be a return from an exception
              a = b = offsetOf(r[13]) >> 2;
              for (let i = 0; i < 8; i++) if ((op >> i) & 1) { r[i] = words[a++]; cycles++; }
              if (op & 256) { pc = words[a++] & ~1; cycles += 2; }
              r[13] += (a - b) << 2;
              continue;
          }
          pc -= 2; cycles--;
          break running;
        case 24: case 25: // STMIA and LDMIA
          low = (op >> 8) & 7; a = r[low];
          if (a >>> 28 > RAM) { pc -= 2; cycles--; break running; }
          for (let i = 0; i < 8; i++) {
            if (!((op >> i) & 1)) continue;
            if (a >> 28 === FLASH) cycles += flashWait(a >> 3);
            if (op & 0x800) r[i] = words[offsetOf(a) >> 2]; else words[offsetOf(a) >> 2] = r[i];
            a = (a + 4) | 0; cycles++;
          }
          if (!((op >> low) & 1)) r[low] = a;
          continue;
        case 26: case 27: // B with a condition; an odd condition is the opposite of the one before it
          switch ((op >> 9) & 7) {
            case 0: a = z === 0 ? 1 : 0; break;
            case 1: a = c; break;
            case 2: a = n >>> 31 | 0; break;
            case 3: a = v >>> 31 | 0; break;
            case 4: a = z === 0 ? 0 : c; break;
            case 5: a = (n ^ v) >= 0 ? 1 : 0; break;
            case 6: a = z !== 0 && (n ^ v) >= 0 ? 1 : 0; break;
            default: pc -= 2; cycles--; break running;
          }
          if (a !== ((op >> 8) & 1)) { pc = (pc + 2 + ((op << 24) >> 23)) | 0; cycles++; }
          continue;
        case 28: pc = (pc + 2 + ((op << 21) >> 20)) | 0; cycles++; continue; // B
        default:
          b = halves[offsetOf(pc) >> 1];
          if (op >> 11 !== 30 || b >> 11 !== 31) { pc -= 2; cycles--; break running; }
          r[14] = (pc + 2) | 1; // BL, within 4 MB
          pc = (pc + 2 + (((op << 21) >> 9) | ((b & 0x7ff) << 1))) | 0; cycles += 2;
          continue;
      }
      n = z = (a + b + carryIn) | 0;
      c = ((a & b) | ((a | b) & ~n)) >>> 31 | 0;
      v = (a ^ n) & (b ^ n);
      if (low >= 0) r[low] = n;
      continue;
    }

    if (a >> 28 !== RAM) {
      if (a >>> 27 > FLASH * 2 || kind < LDRSB) {
        // A peripheral may raise an interrupt or set an alarm: the caller must look.
        cycles = bus.access(kind, a, low, cycles) | 0;
        if (a >>> 28 !== 0xd) break;
        continue;
      }
      if (a >> 28 === FLASH) cycles = (cycles + flashWait(a >> 3)) | 0;
    }
    a = offsetOf(a);
    cycles++;
    switch (kind) {
      case STR: words[a >> 2] = r[low]; break;
      case STRH: halves[a >> 1] = r[low]; break;
      case STRB: bytes[a] = r[low]; break;
      case LDRSB: r[low] = (bytes[a] << 24) >> 24; break;
      case LDR: r[low] = words[a >> 2]; break;
      case LDRH: r[low] = halves[a >> 1]; break;
      case LDRB: r[low] = bytes[a]; break;
      case LDRSH: r[low] = (halves[a >> 1] << 16) >> 16; break;
    }
  }
  core.N = n < 0; core.Z = z === 0; core.C = c === 1; core.V = v < 0;
  r[15] = pc;
  return cycles;
}

/** Do a transfer of `runThumb` through rp2040js, which knows the peripherals. */
export function transferOnChip(chip, r, kind, address, register) {
  switch (kind) {
    case STR: chip.writeUint32(address, r[register] >>> 0); break;
    case STRH: chip.writeUint16(address, r[register] >>> 0); break;
    case STRB: chip.writeUint8(address, r[register] >>> 0); break;
    case LDRSB: r[register] = (chip.readUint8(address) << 24) >> 24; break;
    case LDR: r[register] = chip.readUint32(address); break;
    case LDRH: r[register] = chip.readUint16(address); break;
    case LDRB: r[register] = chip.readUint8(address); break;
    case LDRSH: r[register] = (chip.readUint16(address) << 16) >> 16; break;
  }
  return chip.core.cyclesIO(address, kind < LDRSB);
}
