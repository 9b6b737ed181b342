/* Stands in for nvdaControllerClient64.dll, with the four functions of NVDA's published interface.
 * It appends each call to the file that NVDA_LOG names. `bystander nvda` stands in for NVDA. */

#include <stdio.h>
#include <windows.h>

#define EXPORT __declspec(dllexport) unsigned long __stdcall

EXPORT nvdaController_testIfRunning(void) {
    return FindWindowW(L"wxWindowClassNR", L"NVDA") ? 0 : RPC_S_SERVER_UNAVAILABLE;
}

static unsigned long record(const char *call, const wchar_t *text) {
    static char bytes[65536];
    unsigned long error = nvdaController_testIfRunning();
    FILE *log = error ? NULL : fopen(getenv("NVDA_LOG"), "ab");
    if (log) {
        WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL);
        fprintf(log, "%s: %s\n", call, bytes);
        fclose(log);
    }
    return error;
}

EXPORT nvdaController_speakText(const wchar_t *text) { return record("speak", text); }
EXPORT nvdaController_brailleMessage(const wchar_t *text) { return record("braille", text); }
EXPORT nvdaController_cancelSpeech(void) { return record("cancel", L""); }
