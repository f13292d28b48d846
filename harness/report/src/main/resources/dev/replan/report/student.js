// Student's distribution, for whole degrees of freedom.
/* exported Student */

class Student {
  /** @param {number} freedom */
  constructor(freedom) {
    this.freedom = freedom;
    // The beta function B(freedom / 2, 1/2), built up from B(1/2, 1/2) or B(1, 1/2).
    this.beta = freedom % 2 ? Math.PI : 2;
    for (let a = freedom % 2 ? 0.5 : 1; a < freedom / 2; a++) this.beta *= a / (a + 0.5);
  }

  /** Returns the chance of a value beyond t on either side: an incomplete beta function. @param {number} t */
  tails(t) {
    const a = this.freedom / 2;
    const x = this.freedom / (this.freedom + t * t);
    /** @param {number} p @param {number} q @param {number} at */
    const series = (p, q, at) => {
      let sum = 0;
      for (let k = 0, term = 1; term > 1e-17 * sum; k++) {
        sum += term;
        term *= (at * (p + q + k)) / (p + 1 + k);
      }
      return (sum * at ** p * (1 - at) ** q) / (p * this.beta);
    };
    // Each form converges quickly on its own side.
    return x < (a + 1) / (a + 2.5) ? series(a, 0.5, x) : 1 - series(0.5, a, 1 - x);
  }

  /** Returns the t beyond which that chance is as given. @param {number} chance */
  critical(chance) {
    let [low, high] = [1e-9, 1e30];
    for (let step = 0; step < 60; step++) {
      const middle = Math.sqrt(low * high);
      if (this.tails(middle) > chance) low = middle;
      else high = middle;
    }
    return high;
  }
}
