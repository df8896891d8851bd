; Stays resident and answers as Windows 95 does, when a program asks whether it is in a DOS box.
org 100h
        mov ax, 352Fh
        int 21h
        mov [old], bx
        mov [old+2], es
        mov ax, 252Fh
        mov dx, answer
        int 21h
        mov ax, 3100h
        mov dx, 20h
        int 21h

answer: cmp ax, 1600h
        jne .other
        mov ax, 4
        iret
.other: jmp far [cs:old]

old     dd 0
