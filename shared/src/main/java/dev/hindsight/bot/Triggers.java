package dev.hindsight.bot;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Tactic;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.weapon.Scope;
import dev.hindsight.game.weapon.Scopes;
import java.util.List;

/** Chooses which abilities to use, from nothing but the tactic that each declares. So a bot can play any hero. */
final class Triggers {
    /** The chance on each tick of using an ability that suits, so that bots do not all act at once. */
    private static final double EAGERNESS = 0.04;

    private static final double ESCAPE_SHARE = 0.55;
    private static final double ENOUGH_CHARGE = 0.9;

    /** After this long with no crowd to strike, one enemy is worth an ultimate. */
    private static final int PATIENCE_TICKS = seconds(15);

    private final int hero;
    private final Senses senses;
    private final Aim aim;
    private final Travel travel;
    private final Dice dice;

    /** For how long the ultimate has been ready, or 0. */
    private int readyTicks;

    Triggers(int hero, Senses senses, Aim aim, Travel travel, Dice dice) {
        this.hero = hero;
        this.senses = senses;
        this.aim = aim;
        this.travel = travel;
        this.dice = dice;
    }

    /** The ability to aim for: an ultimate that is worth using, a heal, or the weapon for this distance. */
    Ability intended(World world, Kit kit, int tick) {
        List<Ability> abilities = Kits.hero(world, kit).abilities;
        Ability intended = abilities.get(0);
        for (int slot = 1; slot < abilities.size(); slot++) {
            Ability ability = abilities.get(slot);
            boolean wanted = switch (ability.tactic) {
                case SNIPE -> ability.takesBothHands && senses.enemyMetres > ability.reachMetres;
                case HEAL_ALLY -> needsHealing(ability);
                case STRIKE -> isWorthStriking(ability);
                default -> false;
            };
            intended = wanted && (ability.held || isReady(ability, kit, slot, tick)) ? ability : intended;
        }
        return intended;
    }

    /** The buttons to hold. {@code tracking} says that the bot has reacted to the target of what it intends. */
    int choose(World world, Kit kit, int tick, Ability intended, boolean tracking) {
        Hero declared = Kits.hero(world, kit);
        readyTicks = Ultimates.share(world, hero) == 1 ? readyTicks + 1 : 0;
        boolean charging = world.has(hero, Scope.TYPE) && Scopes.chargeAt(world, hero, tick) < ENOUGH_CHARGE;
        int buttons = 0;
        for (int slot = charging ? 1 : 0; slot < declared.abilities.size(); slot++) {
            Ability ability = declared.abilities.get(slot);
            // What a bot has turned to aim goes off as soon as it can. It must let go between presses.
            boolean now = ability.held
                    || (isReady(ability, kit, slot, tick) && dice.chance(ability == intended ? 0.5 : EAGERNESS));
            if (now && suits(world, ability, kit, tick, intended, tracking && aim.isOnTarget())) {
                buttons |= Buttons.ofSlot(slot);
            }
        }
        boolean lull = senses.enemy == Ids.NONE && kit.ammo < declared.magazine / 2 && kit.reloadEndTick == 0;
        return buttons | (lull && dice.chance(EAGERNESS) ? Buttons.RELOAD : 0);
    }

    private boolean suits(World world, Ability ability, Kit kit, int tick, Ability intended, boolean aimed) {
        boolean threat = senses.enemy != Ids.NONE;
        boolean onEnemy = threat && aimed && intended.tactic != Tactic.HEAL_ALLY;
        boolean inReach = senses.enemyMetres <= ability.reachMetres;
        boolean patientInReach = senses.patient != Ids.NONE && senses.patientMetres < ability.reachMetres;
        return switch (ability.tactic) {
            case ATTACK -> onEnemy && inReach;
            // A scope stays up while the bot turns, or it would lose its charge.
            case SNIPE -> (ability.takesBothHands ? onEnemy : threat) && !inReach;
            case ENGAGE -> onEnemy && inReach && senses.enemyMetres > ability.reachMetres / 2;
            case ESCAPE -> senses.isAlarmed(tick) && senses.healthShare < ESCAPE_SHARE;
            case GUARD -> onEnemy && senses.isAlarmed(tick) && (kit.reloadEndTick != 0 || senses.enemyMetres > 16);
            case DEPLOY -> threat && inReach;
            case HEAL_ALLY -> aimed && ability == intended;
            case HEAL_AROUND -> senses.healthShare < 0.6 || patientInReach;
            case TRAVEL -> !threat && travel.isHelpedBy(world, ability);
            case STRIKE -> onEnemy && ability == intended && aim.isSettled();
            case RALLY ->
                threat
                        && senses.squad.near >= Math.min(senses.squad.allies, 2)
                        && senses.hurtAllies + (senses.healthShare < 0.6 ? 1 : 0)
                                >= (readyTicks > PATIENCE_TICKS ? 1 : 2);
        };
    }

    private boolean isReady(Ability ability, Kit kit, int slot, int tick) {
        return tick >= kit.readyTicks[slot] && (!ability.isUltimate() || readyTicks > 0);
    }

    private boolean needsHealing(Ability ability) {
        return senses.patient != Ids.NONE
                && senses.patientMetres < ability.reachMetres
                && (!ability.held || senses.enemy == Ids.NONE || senses.enemyMetres > senses.patientMetres);
    }

    private boolean isWorthStriking(Ability ability) {
        return senses.enemyMetres <= ability.reachMetres && senses.crowd >= (readyTicks > PATIENCE_TICKS ? 1 : 2);
    }
}
