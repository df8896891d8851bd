#include "listen.h"

#include "support/check.h"

#include <complex.h>
#include <math.h>

enum { BINS = SPECTRUM_FRAMES / 2 };

double listen_level(const int16_t *side, int frames) {
    double squares = 0;
    for (int i = 0; i < frames; i++) squares += side[2 * i] * side[2 * i];
    return squares > 0 ? 10 * log10(squares / frames / 32768 / 32768) : -200;
}

double listen_frequency(const int16_t *side, int frames) {
    double first = 0, last = 0;
    int crossings = 0;
    for (int i = 1; i < frames; i++) {
        double before = side[2 * i - 2], after = side[2 * i];
        if (before >= 0 || after < 0) continue;
        last = i - after / (after - before);
        if (crossings++ == 0) first = last;
    }
    return crossings > 1 ? (crossings - 1) / (last - first) * PH_OPL_RATE : 0;
}

double listen_power_at(const int16_t *side, int frames, double frequency) {
    double turn = 2 * cos(2 * M_PI * frequency / PH_OPL_RATE), last = 0, before = 0;
    for (int i = 0; i < frames; i++) {
        double window = (double)i * (frames - i) / frames / frames;
        double next = side[2 * i] * window + turn * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - turn * last * before;
}

static void transform(const double *in, int stride, double complex *out, int count,
                      const double complex *turns) {
    if (count == 1) {
        *out = *in;
        return;
    }
    int half = count / 2;
    transform(in, 2 * stride, out, half, turns);
    transform(in + stride, 2 * stride, out + half, half, turns);
    for (int i = 0; i < half; i++) {
        double complex odd = out[half + i] * turns[i * stride];
        out[half + i] = out[i] - odd;
        out[i] += odd;
    }
}

static void mean_spectrum(const int16_t *side, int frames, double spectrum[BINS]) {
    double complex turns[SPECTRUM_FRAMES], bins[SPECTRUM_FRAMES];
    for (int i = 0; i < SPECTRUM_FRAMES; i++) turns[i] = cexp(-2 * M_PI * I * i / SPECTRUM_FRAMES);
    for (int start = 0; start + SPECTRUM_FRAMES <= frames; start += SPECTRUM_FRAMES) {
        double windowed[SPECTRUM_FRAMES];
        for (int i = 0; i < SPECTRUM_FRAMES; i++)
            windowed[i] = side[2 * (start + i)] * (1 - creal(turns[i]));
        transform(windowed, 1, bins, SPECTRUM_FRAMES, turns);
        for (int i = 0; i < BINS; i++) spectrum[i] += creal(bins[i] * conj(bins[i]));
    }
    for (int i = 0; i < BINS; i++) spectrum[i] = sqrt(spectrum[i]);
}

static double correlation(const int16_t *a, const int16_t *b, int frames, bool centred) {
    double x[BINS] = {0}, y[BINS] = {0}, x_mean = 0, y_mean = 0, xx = 0, xy = 0, yy = 0;
    mean_spectrum(a, frames, x);
    mean_spectrum(b, frames, y);
    for (int i = 0; i < BINS && centred; i++) x_mean += x[i] / BINS, y_mean += y[i] / BINS;
    for (int i = 0; i < BINS; i++) {
        xx += (x[i] - x_mean) * (x[i] - x_mean);
        xy += (x[i] - x_mean) * (y[i] - y_mean);
        yy += (y[i] - y_mean) * (y[i] - y_mean);
    }
    return xx * yy > 0 ? xy / sqrt(xx * yy) : 0;
}

double listen_likeness(const int16_t *a, const int16_t *b, int frames) {
    return correlation(a, b, frames, true);
}

double listen_noise_likeness(const int16_t *a, const int16_t *b, int frames) {
    return correlation(a, b, frames, false);
}

double key_frequency(double key) {
    return 440 * exp2((key - 69) / 12);
}

double cents_between(double frequency, double wanted) {
    return 1200 * log2(frequency / wanted);
}

void check_about(double value, double wanted, double margin, const char *file, int line) {
    if (fabs(value - wanted) <= margin) return;
    print_error("%g is not within %g of %g\n", value, margin, wanted);
    _fail(file, line);
}
