#include <sinerun/trig.h>

#include <math.h>

// Taylor series, which reach double precision by these terms for |x| <= pi/4.
static double sin_series(double x) {
    const double z = x * x;
    double sum = 1.0 / 355687428096000;
    sum = sum * z - 1.0 / 1307674368000;
    sum = sum * z + 1.0 / 6227020800;
    sum = sum * z - 1.0 / 39916800;
    sum = sum * z + 1.0 / 362880;
    sum = sum * z - 1.0 / 5040;
    sum = sum * z + 1.0 / 120;
    sum = sum * z - 1.0 / 6;
    return x + x * z * sum;
}

static double cos_series(double x) {
    const double z = x * x;
    double sum = 1.0 / 20922789888000;
    sum = sum * z - 1.0 / 87178291200;
    sum = sum * z + 1.0 / 479001600;
    sum = sum * z - 1.0 / 3628800;
    sum = sum * z + 1.0 / 40320;
    sum = sum * z - 1.0 / 720;
    sum = sum * z + 1.0 / 24;
    return 1 - (z / 2 - z * z * sum);
}

double sr_sin_quarter(double t) {
    // What a double drops from pi/2. With it, the fold agrees with libm nearly to the bit.
    const double half_pi_tail = 6.123233995736766e-17;
    const double x = SR_PI / 2 * t;
    return t <= 0.5 ? sin_series(x) : cos_series(SR_PI / 2 - x + half_pi_tail);
}

double sr_sin_deg(double degrees) {
    double angle = fmod(fabs(degrees), 360);
    double sign = degrees < 0 ? -1 : 1;
    if (angle >= 180) {
        angle -= 180;
        sign = -sign;
    }
    return sign * sr_sin_quarter((angle > 90 ? 180 - angle : angle) / 90);
}

double sr_cos_deg(double degrees) {
    return sr_sin_deg(90 - fmod(fabs(degrees), 360));
}

double sr_direction(SrVec vector) {
    // Bisects the first quadrant, since atan2 differs between platforms.
    double low = 0;
    double high = 90;
    for (int i = 0; i < 40; i++) {
        const double middle = (low + high) / 2;
        if (fabs(vector.y) * sr_cos_deg(middle) > fabs(vector.x) * sr_sin_deg(middle))
            low = middle;
        else
            high = middle;
    }
    const double angle = vector.x < 0 ? 180 - low : low;
    return vector.y > 0 ? -angle : angle;
}

double sr_length(SrVec vector) {
    return sqrt(vector.x * vector.x + vector.y * vector.y);
}
