/* A thread mixes for as long as the game runs, and plays through whichever device there is. */
#include "audio/device.h"
#include "platform/win32/win32.h"

#include <mmsystem.h>
#include <string.h>

/* Windows mixes 10 ms at a time, and waveOut needs several such periods in hand. */
enum { RATE = 44100, CHANNELS = 2, BUFFERS = 6, BUFFER_FRAMES = 441 };
enum { BUFFER_MILLISECONDS = 1000 * BUFFER_FRAMES / RATE, BUFFERS_BETWEEN_TRIES = 50 };
/* Wireless headphones can take over a second to wake. */
enum { STALL_MILLISECONDS = 2000 };

static HWAVEOUT device; /* NULL while there is none */
static HANDLE buffer_done, thread;
static volatile LONG stopping;
static WAVEHDR headers[BUFFERS];
static int16_t samples[BUFFERS][BUFFER_FRAMES * CHANNELS];

static void close_device(void) {
    if (!device) return;
    waveOutReset(device);
    for (int i = 0; i < BUFFERS; i++) waveOutUnprepareHeader(device, &headers[i], sizeof *headers);
    waveOutClose(device);
    device = NULL;
}

static MMRESULT open_device(void) {
    const WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_PCM,
                                 .nChannels = CHANNELS,
                                 .nSamplesPerSec = RATE,
                                 .nAvgBytesPerSec = RATE * CHANNELS * 2,
                                 .nBlockAlign = CHANNELS * 2,
                                 .wBitsPerSample = 16};
    MMRESULT result =
        waveOutOpen(&device, WAVE_MAPPER, &format, (DWORD_PTR)buffer_done, 0, CALLBACK_EVENT);
    if (result != MMSYSERR_NOERROR) device = NULL;
    for (int i = 0; i < BUFFERS && result == MMSYSERR_NOERROR; i++) {
        headers[i] = (WAVEHDR){.lpData = (char *)samples[i], .dwBufferLength = sizeof *samples};
        result = waveOutPrepareHeader(device, &headers[i], sizeof *headers);
    }
    if (result != MMSYSERR_NOERROR) close_device();
    return result;
}

/* A device that has been unplugged refuses a buffer, or never gives one back. */
static void play_until_lost(void) {
    for (int next = 0; !stopping;) {
        if (headers[next].dwFlags & WHDR_INQUEUE) {
            if (WaitForSingleObject(buffer_done, STALL_MILLISECONDS) != WAIT_OBJECT_0) return;
            continue;
        }
        if (!ph_audio_render(samples[next], BUFFER_FRAMES))
            memset(samples[next], 0, sizeof *samples);
        if (waveOutWrite(device, &headers[next], sizeof *headers) != MMSYSERR_NOERROR) return;
        next = (next + 1) % BUFFERS;
    }
}

/* With no device the mixer still runs, so that commands do not pile up and music keeps its place.
 */
static void mix_in_silence(void) {
    for (int i = 0; i < BUFFERS_BETWEEN_TRIES && !stopping; i++) {
        ph_audio_render(samples[0], BUFFER_FRAMES);
        Sleep(BUFFER_MILLISECONDS);
    }
}

static DWORD WINAPI feed(void *unused) {
    (void)unused;
    while (!stopping) {
        if (device || open_device() == MMSYSERR_NOERROR) play_until_lost();
        close_device();
        mix_in_silence();
    }
    return 0;
}

bool ph_platform_audio_open(ph_audio_device *granted) {
    *granted = (ph_audio_device){.rate = RATE, .channels = CHANNELS};
    if (thread) return true;
    buffer_done = CreateEventW(NULL, FALSE, FALSE, NULL);
    MMRESULT result = open_device();
    if (result != MMSYSERR_NOERROR) {
        char reason[MAXERRORLENGTH] = "";
        waveOutGetErrorTextA(result, reason, sizeof reason);
        ph_log(PH_LOG_WARNING,
               "no sound device can be opened (%s); the game will be silent until one can", reason);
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
    WaitForSingleObject(thread, STALL_MILLISECONDS);
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    (void)address, (void)value;
}
