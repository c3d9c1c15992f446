/* The Windows half of the stand-in wsl.exe, for tests. It passes its command line and input to the Linux half in
 * tests/support/standin_wsl.py, on the loopback port in STANDIN_WSL_PORT, and prints what comes back. */
#include <stdlib.h>
#include <winsock2.h>
#include <windows.h>

enum { OUTPUT, EXIT, EXIT_AND_IMPORT };
static SOCKET linux_half;

static DWORD WINAPI pass_input(void *unused) {
    static char block[1 << 16];
    DWORD size;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), block, sizeof block, &size, NULL) && size)
        send(linux_half, block, size, 0);
    return shutdown(linux_half, SD_SEND);
}

int main(void) {
    WSADATA started;
    const char *utf8 = getenv("WSL_UTF8");
    const wchar_t *line = GetCommandLineW();
    struct sockaddr_in address = {AF_INET, htons(atoi(getenv("STANDIN_WSL_PORT")))};
    int head[2] = {wcslen(line) * 2, utf8 && !strcmp(utf8, "1")};
    DWORD written;
    WSAStartup(MAKEWORD(2, 2), &started);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    linux_half = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(linux_half, (struct sockaddr *)&address, sizeof address)) return -1;
    send(linux_half, (char *)head, sizeof head, 0);
    send(linux_half, (char *)line, head[0], 0);
    CreateThread(NULL, 0, pass_input, NULL, 0, NULL);
    while (recv(linux_half, (char *)head, sizeof head, MSG_WAITALL) == sizeof head) {
        if (head[0] == EXIT_AND_IMPORT) system("reg import C:\\wsl.reg >NUL 2>NUL <NUL");
        if (head[0] != OUTPUT) return head[1];
        char *output = malloc(head[1]);
        recv(linux_half, output, head[1], MSG_WAITALL);
        WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), output, head[1], &written, NULL);
        free(output);
    }
    return -1;
}
