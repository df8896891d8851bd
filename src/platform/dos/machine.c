/* The C side of stub.asm: start-up, the heap, calls to real mode, and interrupts. */
#include "platform/dos/dos.h"

#include "base/bytes.h"
#include "platform/bare/heap.h"

enum { EVENT_RUN = -1, EVENT_FAULT = 16 /* plus the exception's number; 0 to 15 are IRQs */ };
enum { MASTER = 0x20, SLAVE = 0xa0, END_OF_INTERRUPT = 0x20, CASCADE = 2, THUNK_SIZE = 5 };
enum { PARAGRAPH = 16, LOW_SPARE = 16 << 10 /* for the sound card's buffer */ };

enum { ALLOCATE = 0x4800, GET_STRATEGY = 0x5800, SET_STRATEGY = 0x5801, LOWEST_FIRST = 0 };
enum { READ_REQUESTS = 0x0a, READ_IN_SERVICE = 0x0b, LAST_LINE = 7 };

extern uint8_t dos_zeroed[], dos_zeroed_end[], dos_heap[];

dos_stub *dos;
static bool (*volatile handlers[16])(void);
static uint8_t original_masks[2];
static ph_heap heap;

/* The stub's 16-bit pushes leave the stack misaligned, which would slow every access to it. */
__asm__(".pushsection .entry, \"ax\"\n"
        ".globl dos_entry\n"
        "dos_entry: push %ebp; mov %esp, %ebp; and $-4, %esp; call dos_event; leave; lret\n"
        ".popsection");

/* LOADHIGH has DOS try upper memory first, where DMA may not reach. */
static dos_registers allocate_paragraphs(uint16_t count) {
    uint16_t strategy = DOS_CALL(0x21, .ax = GET_STRATEGY).ax;
    DOS_CALL(0x21, .ax = SET_STRATEGY, .bx = LOWEST_FIRST);
    dos_registers result = DOS_CALL(0x21, .ax = ALLOCATE, .bx = count);
    DOS_CALL(0x21, .ax = SET_STRATEGY, .bx = strategy);
    return result;
}

static _Noreturn void run(dos_stub *stub) {
    memset(dos_zeroed, 0, (uintptr_t)dos_zeroed_end - (uintptr_t)dos_zeroed);
    dos = stub;
    original_masks[0] = dos_in(MASTER + 1);
    original_masks[1] = dos_in(SLAVE + 1);
    __asm__ volatile("sti" : : : "memory");

    ph_heap_add(&heap, dos_heap, dos->size - (uintptr_t)dos_heap);
    uint32_t largest = (uint32_t)allocate_paragraphs(UINT16_MAX).bx * PARAGRAPH;
    uint32_t low = largest > LOW_SPARE ? dos_low_allocate(largest - LOW_SPARE) : 0;
    if (low) ph_heap_add(&heap, dos_low(low), largest - LOW_SPARE);
    dos_main();
}

/* A controller reports a spurious interrupt as its last line, which must not be acknowledged. */
static bool is_spurious(int irq) {
    if (irq % 8 != LAST_LINE) return false;
    int controller = irq < 8 ? MASTER : SLAVE;
    dos_out(controller, READ_IN_SERVICE);
    bool in_service = dos_in(controller) >> LAST_LINE;
    dos_out(controller, READ_REQUESTS);
    return !in_service;
}

__attribute__((regparm(3))) int dos_event(int event, dos_stub *stub, uint32_t address);

/* Gives 1 to pass an IRQ on. */
__attribute__((regparm(3))) int dos_event(int event, dos_stub *stub, uint32_t address) {
    if (event == EVENT_RUN) run(stub);
    if (event >= EVENT_FAULT) dos_crash(event - EVENT_FAULT, address);
    if (!handlers[event] || is_spurious(event) || handlers[event]()) return 1;
    if (event >= 8) dos_out(SLAVE, END_OF_INTERRUPT);
    dos_out(MASTER, END_OF_INTERRUPT);
    return 0;
}

dos_registers dos_call(int number, dos_registers registers) {
    dos->registers = registers;
    __asm__ volatile("lcall $8, $0" : : "a"(number) : "memory");
    return dos->registers;
}

void *dos_low(uint32_t address) {
    /* Segments start at the image, so this wraps round the top of the address space. */
    union {
        uintptr_t number;
        void *pointer;
    } place = {address - dos->base};
    return place.pointer;
}

uint32_t dos_physical(uint32_t address) {
    if (!dos->page_table) return address;
    uint32_t entry = ((const uint32_t *)dos_low(dos->page_table))[address / DOS_PAGE_SIZE];
    return entry - entry % DOS_PAGE_SIZE + address % DOS_PAGE_SIZE;
}

uint32_t dos_low_allocate(uint32_t size) {
    uint16_t paragraphs = (uint16_t)((size + PARAGRAPH - 1) / PARAGRAPH);
    dos_registers result = allocate_paragraphs(paragraphs);
    return result.flags & DOS_CARRY ? 0 : (uint32_t)result.ax * PARAGRAPH;
}

void *ph_platform_allocate(size_t size) {
    return ph_heap_allocate(&heap, size);
}

void ph_platform_free(void *memory) {
    ph_heap_free(&heap, memory);
}

static void unmask(int controller, int line) {
    dos_out(controller + 1, dos_in(controller + 1) & ~(1 << line));
}

void dos_irq_claim(int irq, bool (*handler)(void)) {
    volatile uint32_t *vector = dos_low(4U * (uint32_t)(irq < 8 ? 8 + irq : 0x70 + irq - 8));
    handlers[irq] = handler;
    *vector = dos->linear / PARAGRAPH << 16 | (uint32_t)(dos->thunks + irq * THUNK_SIZE);
    if (irq >= 8) unmask(SLAVE, irq - 8);
    unmask(MASTER, irq < 8 ? irq : CASCADE);
}

void dos_exit(int status) {
    dos_interrupts_disable();
    dos_out(MASTER + 1, original_masks[0]);
    dos_out(SLAVE + 1, original_masks[1]);
    __asm__ volatile("lcall $8, $4" : : "a"(status) : "memory");
    __builtin_unreachable();
}
