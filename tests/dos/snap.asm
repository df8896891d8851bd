; Stays resident, and writes video memory to SCREEN.RAW whenever a program goes back to text mode.
org 100h
        mov ax, 3510h
        int 21h
        mov [old], bx
        mov [old+2], es
        mov ax, 2510h
        mov dx, video
        int 21h
        mov ax, 3100h
        mov dx, 20h
        int 21h

video:  cmp ax, 3
        jne .other
        pusha
        push ds
        push cs
        pop ds
        mov ah, 3Ch
        xor cx, cx
        mov dx, name
        int 21h
        mov bx, ax
        push 0A000h
        pop ds
        mov ah, 40h
        mov cx, 320 * 200
        xor dx, dx
        int 21h
        mov ah, 3Eh
        int 21h
        pop ds
        popa
.other: jmp far [cs:old]

old     dd 0
name    db 'SCREEN.RAW', 0
