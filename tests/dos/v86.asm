; Leaves DOSBox in V86 mode, as EMM386 leaves a PC. DOSBox has a VCPI server, but stays in real mode
; until a client has gone to protected mode and come back.
cpu 486
org 100h
        mov [code], cs
        xor ebp, ebp
        mov bp, cs
        shl ebp, 4              ; this segment's linear address
        add [gdt+8+2], ebp
        add [gdt+16+2], ebp
        add [gdt+32+2], ebp
        add [gdtr+2], ebp
        add [switch+4], ebp
        add [switch+8], ebp

        lea eax, [ebp+pages+4095]       ; a page directory, then the server's page table
        and ax, -4096
        mov [switch], eax
        lea ebx, [eax+4096+7]
        shr eax, 4
        mov es, ax
        mov [es:0], ebx
        mov di, 4096
        mov si, gdt + 40
        mov ax, 0DE01h
        int 67h
        mov [server], ebx

        cli
        lea esi, [ebp+switch]
        mov ax, 0DE0Ch
        int 67h
protected:
        mov ax, 16
        mov ss, ax
        mov esp, 0F000h
        movzx eax, word [cs:code]
        times 5 push eax        ; gs fs ds es ss
        push dword 0F000h
        push dword 23002h
        push eax
        push dword virtual
        push 24
        pop ds
        mov ax, 0DE0Ch
        call dword far [cs:server]
virtual:sti
        mov ax, 4C00h
        int 21h

align 8
gdt     dq 0
        dw 0FFFFh, 0, 9A00h, 0          ; code
        dw 0FFFFh, 0, 9200h, 0          ; stack
        dw 0FFFFh, 0, 9200h, 0CFh       ; all memory
        dw 103, tss, 8900h, 0
        times 3 dq 0                    ; the server's
gdtr    dw $ - gdt - 1
        dd gdt
idtr    dw 0
        dd 0
switch  dd 0, gdtr, idtr
        dw 0, 32
        dd protected
        dw 8
server  dd 0
        dw 40
code    dw 0
tss     times 104 db 0
pages:
