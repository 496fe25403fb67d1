package dev.hindsight.engine.browser.compiler;

import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * TeaVM's JavaScript printer writes {@code a + (b + c)} as {@code a + b + c}, which rounds differently. This turns
 * {@code a + b} into {@code a + b * 1.0} and {@code a * b} into {@code a * (b - 0.0)}, which changes no value and makes
 * the printer keep its brackets.
 */
public final class KeepGrouping extends InstructionRewriter {
    @Override
    void rewrite(Program program, Instruction instruction) {
        if (instruction instanceof BinaryInstruction binary && binary.getOperandType() == NumericOperandType.DOUBLE) {
            if (binary.getOperation() == BinaryOperation.ADD) {
                wrapSecondOperand(program, binary, BinaryOperation.MULTIPLY, 1.0);
            } else if (binary.getOperation() == BinaryOperation.MULTIPLY) {
                wrapSecondOperand(program, binary, BinaryOperation.SUBTRACT, 0.0);
            }
        }
    }

    private static void wrapSecondOperand(
            Program program, BinaryInstruction binary, BinaryOperation operation, double identity) {
        var constant = new DoubleConstantInstruction();
        constant.setConstant(identity);
        constant.setReceiver(program.createVariable());
        var wrapper = new BinaryInstruction(operation, NumericOperandType.DOUBLE);
        wrapper.setFirstOperand(binary.getSecondOperand());
        wrapper.setSecondOperand(constant.getReceiver());
        wrapper.setReceiver(program.createVariable());
        binary.insertPrevious(constant);
        binary.insertPrevious(wrapper);
        binary.setSecondOperand(wrapper.getReceiver());
    }
}
