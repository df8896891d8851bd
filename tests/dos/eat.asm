; Takes all extended memory but 2,572 KB, which is what FreeDOS leaves of 4 MB in QEMU.
org 100h
        mov ax, 4310h
        int 2Fh
        mov [xms], bx
        mov [xms+2], es
        mov ah, 8               ; largest free block, in KB
        call far [xms]
        sub ax, 2572
        mov dx, ax
        mov ah, 9
        call far [xms]
        ret
xms     dd 0
