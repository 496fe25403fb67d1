package dev.hindsight.game.kit;

/** When a bot uses an ability, which is all that it needs to know to play a hero. */
public enum Tactic {
    /** At an enemy within reach. */
    ATTACK,
    /** At an enemy beyond reach. */
    SNIPE,
    /** Toward an enemy within reach who is not yet close. */
    ENGAGE,
    /** When hurt and in an enemy's sight. */
    ESCAPE,
    /** When an enemy is in sight, while reloading or hurt. */
    GUARD,
    /** When an enemy is within reach. It needs no aim. */
    DEPLOY,
    /** At a hurt ally within reach. */
    HEAL_ALLY,
    /** When hurt, or near a hurt ally. */
    HEAL_AROUND,
    /** To cross open ground, with no enemy in sight. */
    TRAVEL,
    /** At an enemy within reach who has company. */
    STRIKE,
    /** In a fight, with several allies within reach, when health is running low. */
    RALLY
}
