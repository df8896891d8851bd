#include "audio/device.h"
#include "platform/win32/win32.h"

#include <mmsystem.h>
#include <string.h>

/* Windows mixes 10 ms at a time, and waveOut needs several such periods in hand. */
enum { RATE = 44100, CHANNELS = 2, BUFFERS = 6, BUFFER_FRAMES = 441 };

static HWAVEOUT device;
static HANDLE buffer_done, thread;
static volatile LONG stopping;
static WAVEHDR headers[BUFFERS];
static int16_t samples[BUFFERS][BUFFER_FRAMES * CHANNELS];

static DWORD WINAPI feed(void *unused) {
    (void)unused;
    for (int next = 0; !stopping;) {
        if (headers[next].dwFlags & WHDR_INQUEUE) {
            WaitForSingleObject(buffer_done, INFINITE);
            continue;
        }
        if (!ph_audio_render(samples[next], BUFFER_FRAMES))
            memset(samples[next], 0, sizeof *samples);
        /* If the device has gone, the mixer still runs, so that commands do not pile up. */
        if (waveOutWrite(device, &headers[next], sizeof *headers) != MMSYSERR_NOERROR)
            Sleep(1000 * BUFFER_FRAMES / RATE);
        next = (next + 1) % BUFFERS;
    }
    return 0;
}

bool ph_platform_audio_open(ph_audio_device *granted) {
    *granted = (ph_audio_device){.rate = RATE, .channels = CHANNELS};
    if (thread) return true;
    const WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_PCM,
                                 .nChannels = CHANNELS,
                                 .nSamplesPerSec = RATE,
                                 .nAvgBytesPerSec = RATE * CHANNELS * 2,
                                 .nBlockAlign = CHANNELS * 2,
                                 .wBitsPerSample = 16};
    buffer_done = CreateEventW(NULL, FALSE, FALSE, NULL);
    MMRESULT result =
        waveOutOpen(&device, WAVE_MAPPER, &format, (DWORD_PTR)buffer_done, 0, CALLBACK_EVENT);
    for (int i = 0; i < BUFFERS && result == MMSYSERR_NOERROR; i++) {
        headers[i] = (WAVEHDR){.lpData = (char *)samples[i], .dwBufferLength = sizeof *samples};
        result = waveOutPrepareHeader(device, &headers[i], sizeof *headers);
    }
    if (result != MMSYSERR_NOERROR) {
        char reason[MAXERRORLENGTH] = "";
        waveOutGetErrorTextA(result, reason, sizeof reason);
        return ph_hosted_failed(reason);
    }
    thread = CreateThread(NULL, 0, feed, NULL, 0, NULL);
    if (!thread) return ph_hosted_failed("No thread can be started");
    SetThreadPriority(thread, THREAD_PRIORITY_TIME_CRITICAL);
    return true;
}

void ph_win32_audio_close(void) {
    if (!thread) return;
    InterlockedExchange(&stopping, 1);
    SetEvent(buffer_done);
    WaitForSingleObject(thread, 1000);
    waveOutReset(device);
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    (void)address, (void)value;
}
