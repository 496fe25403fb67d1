package dev.hindsight.bot;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Tactic;

/** Chooses which abilities to use, from nothing but the tactic that each declares. So a bot can play any hero. */
final class Triggers {
    /** The chance on each tick of using an ability that suits, so that bots do not all act at once. */
    private static final double EAGERNESS = 0.04;

    private static final double ESCAPE_SHARE = 0.55;

    private Triggers() {}

    /** Whether to turn to an ally, and not an enemy. */
    static boolean wantsToHeal(Hero hero, Senses senses) {
        for (Ability ability : hero.abilities) {
            if (ability.tactic == Tactic.HEAL_ALLY
                    && senses.patient != Ids.NONE
                    && senses.patientMetres < ability.reachMetres) {
                return senses.enemy == Ids.NONE || senses.enemyMetres > senses.patientMetres;
            }
        }
        return false;
    }

    /** The speed of what the bot would fire at its enemy now. */
    static double shotSpeed(Hero hero, Senses senses) {
        Ability secondary = hero.abilities.get(1);
        boolean snipes = secondary.tactic == Tactic.SNIPE
                && secondary.takesBothHands
                && senses.enemyMetres > secondary.reachMetres;
        return (snipes ? secondary : hero.abilities.get(0)).effect.travelSpeed();
    }

    /** The buttons to hold. {@code aimed} says that the bot has reacted to its target and points at it. */
    static int choose(Hero hero, Kit kit, Senses senses, int tick, boolean aimed, Dice dice) {
        boolean healing = wantsToHeal(hero, senses);
        int buttons = 0;
        for (int slot = 0; slot < hero.abilities.size(); slot++) {
            Ability ability = hero.abilities.get(slot);
            boolean now = ability.held || (tick >= kit.readyTicks[slot] && dice.chance(EAGERNESS));
            if (now && suits(ability, kit, senses, tick, aimed, healing)) {
                buttons |= Buttons.ofSlot(slot);
            }
        }
        boolean lull = senses.enemy == Ids.NONE && kit.ammo < hero.magazine / 2 && kit.reloadEndTick == 0;
        return buttons | (lull && dice.chance(EAGERNESS) ? Buttons.RELOAD : 0);
    }

    private static boolean suits(Ability ability, Kit kit, Senses senses, int tick, boolean aimed, boolean healing) {
        boolean threat = senses.enemy != Ids.NONE;
        boolean onEnemy = threat && aimed && !healing;
        boolean inReach = senses.enemyMetres <= ability.reachMetres;
        return switch (ability.tactic) {
            case ATTACK -> onEnemy && inReach;
            case SNIPE -> onEnemy && !inReach;
            case ENGAGE -> onEnemy && inReach && senses.enemyMetres > ability.reachMetres / 2;
            case ESCAPE -> senses.isAlarmed(tick) && senses.healthShare < ESCAPE_SHARE;
            case GUARD -> onEnemy && senses.isAlarmed(tick) && (kit.reloadEndTick != 0 || senses.enemyMetres > 16);
            case DEPLOY -> threat && inReach;
            case HEAL_ALLY -> healing && aimed;
            case HEAL_AROUND ->
                senses.healthShare < 0.6 || (senses.patient != Ids.NONE && senses.patientMetres < ability.reachMetres);
            case TRAVEL -> !threat;
            case STRIKE -> onEnemy && inReach;
            case RALLY -> threat && senses.patient != Ids.NONE;
        };
    }
}
