package dev.hindsight.room.client;

/** Why a hit that a player saw did not count. */
public enum Ruling {
    YOU_WERE_DEAD("You were already eliminated"),
    YOU_WERE_FROZEN("You were already frozen or stunned"),
    YOU_HAD_MOVED("You had been knocked off your aim"),
    LATE("That shot reached the server too late"),
    THEY_BLINKED("They had blinked away"),
    THEY_SHELTERED("They were already safe in ice"),
    THEY_HAD_JUST_SPAWNED("They had just spawned"),
    THEY_WERE_DEAD("They were already eliminated");

    public final String text;

    Ruling(String text) {
        this.text = text;
    }
}
