; The program file is this real-mode stub, the 32-bit image (image.ld), and the pack.
;
; DOS loads only the stub. It loads the image into an XMS block and runs it at ring 0, with 4 GB
; segments based at that block, so the image needs no relocations. Real mode is left directly, or
; through VCPI when a memory manager has the processor in V86 mode.
bits 16

STUB_SIZE equ 4096
BUF_SIZE  equ 16384             ; DOS_BUFFER_SIZE in dos.h
MAX_KB    equ 32768
VCPI_MOST equ 8192 * 1024       ; what two page tables map
C_ENTRY   equ 16                ; offset in the image, after its header
CODE16    equ 08h
DATA16    equ 10h
CODE32    equ 18h
DATA32    equ 20h
FLAT      equ 28h
TSS       equ 30h
VCPI_CS   equ 38h

section .header start=0
        db 'MZ'
        dw 0, STUB_SIZE / 512, 0, 2     ; last page, pages, relocations, header
        dw BSS_PARAS, BSS_PARAS         ; least and most memory: the rest stays with DOS
        dw 0, stack_top, 0, start, 0    ; ss, sp, checksum, ip, cs
        dw 1Ch, 0, 0, 0

section .text follows=.header vstart=0
        jmp near gate           ; C calls CODE16:0 and CODE16:4
        db 0
        jmp near leave_c
        db 0
shared:                         ; dos_stub in dos.h
r_ax    dw 0
r_bx    dw 0
r_cx    dw 0
r_dx    dw 0
r_di    dw 0
r_flags dw 0
        dw buffer
        dw rm_thunks
psp     dw 0
program dw 0                    ; the handle of this file
base    dd 0                    ; linear address of the image
size    dd 0                    ; bytes usable from there
linear  dd 0                    ; linear address of this segment
pack_at dd 0                    ; where the pack starts in this file, and
        dd 0                    ; its size; tools/builder/dos.c fills in both
page_table dd 0                 ; linear address of the VCPI server's, if it is used
path    dw 0                    ; of this file, as an offset in the environment

cpu 8086
start:  mov [cs:psp], ds
        push cs
        pop ds
        cld
        mov dx, msg_cpu
        mov ax, 7000h           ; an 8086 keeps the top flags set, and a 286 keeps them clear
        push ax
        popf
        pushf
        pop ax
        sti
        and ah, 0F0h
        js fail
        jz fail
cpu 486
        pushfd                  ; a 386 has no alignment flag
        mov bp, sp
        mov ecx, [bp]
        xor byte [bp+2], 4
        popfd
        pushfd
        pop eax
        push ecx
        popfd
        cmp eax, ecx
        je fail
        mov ax, 3506h           ; DOSBox's 386 has that flag, so try an instruction as well
        int 21h
        mov ax, 2506h
        mov dx, on_invalid
        int 21h
        mov ecx, 1
        bswap ecx
.tried: push es
        pop ds
        mov dx, bx
        mov ax, 2506h
        int 21h
        push cs
        pop ds
        jcxz start_486
        mov dx, msg_cpu
        jmp fail

on_invalid:
        pop ax
        push start.tried
        iret

cpu 8086
fail:   push cs                 ; DX = a message that ends in a line feed
        pop es
        mov di, dx
        mov al, 10
        mov cx, -1
        repne scasb
        not cx
        mov bx, 2
        mov ah, 40h
        int 21h
        mov al, 1
quit:   push ax                 ; AL = exit status
        cmp word [handle], 0
        je .exit
        mov ah, 0Dh             ; DOS does not free XMS for us
        call xms_block
        mov ah, 0Ah
        call xms_block
        mov ah, 6               ; undo our A20 request
        call far [xms]
.exit:  pop ax
        mov ah, 4Ch
        int 21h

cpu 486
start_486:
        mov [rm_cs], cs
        xor eax, eax
        mov ax, cs
        shl eax, 4
        mov [linear], eax
        mov ax, 2524h           ; "Abort" and Ctrl+C would end the program with its IRQs hooked
        mov dx, on_critical
        int 21h
        mov ax, 2523h
        mov dx, on_break
        int 21h
        call refuse_windows
        call init_xms
        smsw ax
        test al, 1
        jz .real
        call init_vcpi
.real:  call init_tables
        call load_image
        cli
        call save_irqs
        mov [rm_sp], sp
        or eax, -1              ; EVENT_RUN in machine.c, which leaves by leave_c
        call up

; Real mode, interrupts off. AL = exit status.
finish: push ax
        call restore_irqs
        mov al, 36h             ; the timer back to 18.2 Hz
        out 43h, al
        xor al, al
        out 40h, al
        out 40h, al
        sti
        pop ax
        cmp byte [faults], 2
        jb quit
        mov ax, 3
        int 10h
        mov dx, msg_fault
        jmp fail

on_critical:
        mov al, 3               ; fail the call
on_break:
        iret

refuse_windows:
        mov ax, 1600h           ; Windows 3 to ME
        int 2Fh
        test al, 7Fh
        jnz .inside
        mov ax, 3306h           ; Windows NT says that it is DOS 5.50
        xor bx, bx
        int 21h
        cmp bx, 3205h
        je .inside
        ret
.inside:mov dx, msg_windows
        jmp fail

xms_block:
        mov dx, [handle]
        call far [xms]
        ret

init_xms:
        mov ax, 4300h
        int 2Fh
        cmp al, 80h
        mov dx, msg_xms
        jne fail
        mov ax, 4310h
        int 2Fh
        mov [xms], bx
        mov [xms+2], es
        mov ah, 8               ; largest free block, in KB
        call far [xms]
        cmp ax, MAX_KB
        jbe .take
        mov ax, MAX_KB
.take:  mov dx, ax
        sub ax, 4               ; lost to page alignment
        jbe no_memory
        movzx eax, ax
        shl eax, 10
        mov [size], eax
        mov ah, 9
        call far [xms]
        dec ax
        jnz no_memory
        mov [handle], dx
        mov ah, 5               ; A20 on
        call far [xms]
        dec ax
        jnz no_memory
        mov ah, 0Ch             ; lock: DX:BX = physical address
        call xms_block
        dec ax
        jnz no_memory
        push dx
        push bx
        pop eax
        add eax, 4095
        and ax, -4096
        mov [base], eax
        ret
no_memory:
        mov dx, msg_mem
        jmp fail

; Page directory, the server's page table, then two that put our block at 4 MB.
init_vcpi:
        push 0
        pop es
        cmp dword [es:67h*4], 0
        je .none
        mov ax, 0DE00h
        int 67h
        test ah, ah
        jnz .none
        mov ax, 0DE0Ah          ; the IDT assumes the standard IRQ vectors
        int 67h
        cmp bx, 8
        jne .none
        cmp cx, 70h
        jne .none
        mov ebp, [linear]
        add ebp, pages + 4095
        and bp, -4096           ; EBP = linear address of the directory
        mov eax, ebp
        shr eax, 4
        mov es, ax
        xor di, di
        xor eax, eax
        mov cx, 2048
        rep stosd
        mov eax, [base]
        or al, 7
        mov cx, 2048
.map:   stosd
        add eax, 4096
        loop .map
        cmp dword [size], VCPI_MOST
        jbe .sized
        mov dword [size], VCPI_MOST
.sized: mov dword [base], 400000h
        mov di, 4096
        mov si, gdt + VCPI_CS
        mov ax, 0DE01h
        int 67h
        test ah, ah
        jnz .none
        mov [vcpi_entry], ebx
        lea eax, [ebp+4096]
        mov [page_table], eax
        shr ebp, 10             ; the server's table gives physical addresses
        mov eax, [es:bp+4096]
        and ax, -4096
        mov [vcpi_cr3], eax
        xor di, di
.dir:   mov eax, [es:bp+di+4096+4]
        and ax, -4096
        or al, 7
        stosd
        cmp di, 12
        jb .dir
        mov eax, [linear]
        add [vcpi_cr3+4], eax
        add [vcpi_cr3+8], eax
        ret
.none:  mov dx, msg_v86
        jmp fail

init_tables:
        mov eax, [linear]
        add [gdtr+2], eax
        add [idtr+2], eax
        add [gdt+CODE16+2], eax
        add [gdt+DATA16+2], eax
        add [gdt+TSS+2], eax
        mov eax, [base]
        mov bx, gdt + CODE32
        call .base
        mov bx, gdt + DATA32
        call .base
        mov di, idt
        xor cx, cx
.gate:  mov ax, cx
        cmp al, 32
        jb .set
        sub al, 70h - 32        ; IRQ 8..15 use thunks 32..39
        cmp cl, 70h
        jae .set
        mov al, 31              ; any other vector is a fault
.set:   imul ax, 5
        add ax, pm_thunks
        mov [di], ax
        mov word [di+2], CODE16
        mov dword [di+4], 8E00h
        add di, 8
        inc cx
        cmp cl, 78h
        jb .gate
        ret
.base:  mov [bx+2], ax
        ror eax, 16
        mov [bx+4], al
        mov [bx+7], ah
        ror eax, 16
        ret

load_image:
        mov es, [psp]           ; our own path follows the environment
        mov es, [es:2Ch]
        xor di, di
.scan:  inc di
        cmp word [es:di-1], 0
        jne .scan
        lea dx, [di+3]
        mov [path], dx
        push es
        pop ds
        mov ax, 3D00h
        int 21h
        push cs
        pop ds
        jc .bad
        mov [program], ax
        mov bx, ax
        mov ax, 4200h
        xor cx, cx
        mov dx, STUB_SIZE
        int 21h
        xor edi, edi
.next:  mov ah, 3Fh
        mov cx, BUF_SIZE
        mov dx, buffer
        int 21h
        jc .bad
        movzx ecx, ax
        jcxz .bad
        test edi, edi
        jnz .copy
        cmp dword [buffer], 48500B0Fh
        jne .bad
        mov eax, [buffer+4]     ; the top of the stack
        mov [pm_esp], eax
        mov [pm_top], eax
        cmp eax, [size]
        ja no_memory
.copy:  cli
        call to_pm
        push DATA32
        pop es
        mov esi, buffer
        a32 rep movsb
        call to_rm
        sti
        lea eax, [edi+STUB_SIZE]
        cmp eax, [pack_at]
        jb .next
        ret
.bad:   mov dx, msg_load
        jmp fail

save_irqs:
        push 0
        pop es
        xor bx, bx
.next:  mov eax, [es:bx+8*4]
        mov [old_irq+bx], eax
        mov eax, [es:bx+70h*4]
        mov [old_irq+32+bx], eax
        add bx, 4
        cmp bx, 32
        jb .next
        ret

restore_irqs:
        push 0
        pop es
        mov si, old_irq
        mov di, 8*4
        mov cx, 8
        rep movsd
        mov di, 70h*4
        mov cl, 8
        rep movsd
        ret

%include "modes.asm"

align 8
gdt     dq 0
        dw 0FFFFh, 0, 9A00h, 0          ; CODE16
        dw 0FFFFh, 0, 9200h, 0          ; DATA16
        dw 0FFFFh, 0, 9A00h, 0CFh       ; CODE32
        dw 0FFFFh, 0, 9200h, 0CFh       ; DATA32
        dw 0FFFFh, 0, 9200h, 0CFh       ; FLAT
        dw 103, tss, 8900h, 0           ; TSS
        times 3 dq 0                    ; the VCPI server's
gdtr    dw $ - gdt - 1
        dd gdt
idtr    dw 78h * 8 - 1
        dd idt
rm_idtr dw 3FFh
        dd 0
rm_ip   dw to_rm.in
rm_cs   dw 0
vcpi_cr3 dd 0, gdtr, idtr               ; the block that DE0Ch takes
        dw 0, TSS
        dd to_pm.in
        dw CODE16
vcpi_entry dd 0
        dw VCPI_CS
xms     dd 0
pm_esp  dd 0
pm_top  dd 0
rm_sp   dw 0
handle  dw 0
faults  db 0
tss     times 104 db 0

%define LINE_END 13, 10
msg_cpu     db 'This game needs a 486 or a later processor.', LINE_END
msg_windows db 'This game cannot run inside Windows; restart the computer in MS-DOS mode.', LINE_END
msg_xms     db 'This game needs extended memory; load HIMEM.SYS in CONFIG.SYS.', LINE_END
msg_mem     db 'There is not enough memory; this game needs a computer with 4 MB.', LINE_END
msg_v86     db 'The memory manager offers no VCPI; start EMM386 without NOVCPI.', LINE_END
msg_load    db 'The program file cannot be read; copy it again.', LINE_END
msg_fault   db 'The game crashed, and could not tidy up; restart the computer.', LINE_END
        times STUB_SIZE - 32 - ($ - $$) db 0

absolute STUB_SIZE
idt     resb 78h * 8
old_irq resd 16
buffer  resb BUF_SIZE
pages   resb 5 * 4096
        resb 8192
stack_top:
BSS_PARAS equ (stack_top - idt) / 16 + 3
