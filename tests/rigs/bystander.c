/* The other programs on a player's Windows. The first two print "ready", and last until their
 * input ends.
 *
 *   bystander nvda            has the window by which NVDA is found
 *   bystander hold FILE       keeps a file open, as a virus scanner does
 *   bystander open COMMAND    does as a double click does. Once the window asks for Enter, it
 *                             writes its title and text to window.txt, presses Enter, and ends
 *                             with the command's status
 */

#include <stdio.h>
#include <string.h>
#include <windows.h>

static DWORD WINAPI end_with_input(void *unused) {
    while (getchar() != EOF) {}
    ExitProcess(0);
}

static HANDLE open_console(const char *name) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
    return CreateFileA(name, GENERIC_READ | GENERIC_WRITE, sharing, NULL, OPEN_EXISTING, 0, NULL);
}

static int open_window(char *command) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    char shown[2000] = "", title[200] = "";
    DWORD count, status;
    FILE *out = fopen("window.txt", "wb");
    FreeConsole();
    if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &start, &child))
        return 100;
    /* While we are attached the window is not the child's alone, so we look only now and then. */
    for (; !strstr(shown, "Enter"); FreeConsole()) {
        if (WaitForSingleObject(child.hProcess, 1000) != WAIT_TIMEOUT || !AttachConsole(child.dwProcessId))
            return 101;
        HANDLE screen = open_console("CONOUT$");
        ReadConsoleOutputCharacterA(screen, shown, sizeof shown - 1, (COORD){0, 0}, &count);
        GetConsoleTitleA(title, sizeof title);
        CloseHandle(screen);
    }
    AttachConsole(child.dwProcessId);
    fprintf(out, "%s\n%s\n", title, shown);
    fclose(out);
    INPUT_RECORD enter = {KEY_EVENT, .Event.KeyEvent = {TRUE, 1, VK_RETURN, 0, {L'\r'}, 0}};
    WriteConsoleInputW(open_console("CONIN$"), &enter, 1, &count);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return status;
}

int main(int count, char **words) {
    MSG message;
    if (!strcmp(words[1], "open"))
        return open_window(words[2]);
    if (!strcmp(words[1], "hold")) {
        if (CreateFileA(words[2], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
            return 1;
    } else {
        RegisterClassW(&(WNDCLASSW){.lpfnWndProc = DefWindowProcW, .lpszClassName = L"wxWindowClassNR"});
        if (!CreateWindowW(L"wxWindowClassNR", L"NVDA", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL))
            return 1;
    }
    puts("ready");
    fflush(stdout);
    CreateThread(NULL, 0, end_with_input, NULL, 0, NULL);
    while (GetMessageW(&message, NULL, 0, 0))
        DispatchMessageW(&message);
}
