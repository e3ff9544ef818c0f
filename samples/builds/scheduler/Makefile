CC = clang-19
CFLAGS = -O2 -MMD
OBJECTS = out/main.o out/queue.o out/counters.o

out/scheduler: $(OBJECTS)
	$(CC) $(OBJECTS) -o $@

out/%.o: src/%.c out/limits_of_tasks.h
	$(CC) $(CFLAGS) -Iinclude -Iout -c $< -o $@

out/limits_of_tasks.h: limits_of_tasks.h.in
	mkdir -p out
	sed 's/@MOST_TASKS@/16/' $< > $@
