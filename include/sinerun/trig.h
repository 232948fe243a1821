// Trigonometry that gives the same bits on every platform, which libm does not promise.
#ifndef SINERUN_TRIG_H
#define SINERUN_TRIG_H

#ifdef __cplusplus
extern "C" {
#endif

#define SR_PI 3.14159265358979323846

typedef struct {
    double x, y;
} SrVec;

// sin(pi/2 * t) for t in [0, 1], exact at both ends.
double sr_sin_quarter(double t);

// Sine and cosine of any angle in degrees, exact at multiples of 90.
double sr_sin_deg(double degrees);
double sr_cos_deg(double degrees);

// The direction of a screen vector (y down), in degrees from -180 to 180.
double sr_direction(SrVec vector);

double sr_length(SrVec vector);

#ifdef __cplusplus
}
#endif
#endif
