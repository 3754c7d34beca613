gantry_test(schedule LINKS gantry_schedule)
